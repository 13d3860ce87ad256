package exchange

import (
	"cmp"
	"encoding/json"
	"io"

	"drydock/data/exchange/internal/typed"
	"drydock/data/picture"
	"drydock/data/ship"
)

var personHeader = typed.Header{Format: "drydock-person", Version: fileVersion}

type personFile struct {
	typed.Header
	ship.Person
}

// PersonExtension is Extension for the file of a person.
func (f Format) PersonExtension() string {
	if own, differs := map[Format]string{JSON: ".person.json", Code: ".person.txt"}[f]; differs {
		return own
	}
	return f.Extension()
}

// WritePerson writes a person without the GM's secrets, or nothing at all where they are not valid.
func WritePerson(w io.Writer, p ship.Person, format Format) error {
	return writeWhole(w, func() ([]byte, error) { return renderPerson(p.WithoutSecrets(), format) })
}

// WritePersonWithSecrets writes all that the library has of a person, as JSON or a Code.
func WritePersonWithSecrets(w io.Writer, p ship.Person, format Format) error {
	return writeSecrets(w, format, func() ([]byte, error) { return renderPerson(p, format) })
}

func renderPerson(p ship.Person, format Format) ([]byte, error) {
	file, err := personFileOf(p)
	if err != nil {
		return nil, err
	}
	switch format {
	case JSON:
		album{}.write(file.Pictures()...)
		return marshal(file, indented)
	case Code:
		code, err := personCode(p)
		return []byte(code + "\n"), err
	case Fari, Foundry:
		return personForOnline(p, format)
	}
	return nil, unknownFormat(format)
}

// PersonCode is ShareCode for a person.
func PersonCode(p ship.Person) (string, error) { return personCode(p.WithoutSecrets()) }

func personCode(p ship.Person) (string, error) {
	p.Picture = picture.Picture{}
	file, err := personFileOf(p)
	if err != nil {
		return "", err
	}
	return codeOf(file)
}

func personFileOf(p ship.Person) (*personFile, error) {
	p = p.Normalised()
	return &personFile{personHeader, p}, p.Validate()
}

// isPerson also knows a typed file that names no format, by keys that only a person has.
func isPerson(text []byte) bool {
	var glance struct {
		Format                                  string
		Skills, Refresh, Ratings, Crew, Weapons json.RawMessage
		Points                                  json.RawMessage `json:"fate_points"`
	}
	_ = json.Unmarshal(text, &glance) // whatever is wrong, the full reading names it and its line
	if glance.Format != "" {
		return personHeader.Names(glance.Format)
	}
	return len(glance.Skills)+len(glance.Refresh)+len(glance.Points) > 0 && len(glance.Ratings)+len(glance.Crew)+len(glance.Weapons) == 0
}

func readPerson(text []byte) ([]ship.Person, error) {
	var person ship.Person
	if err := schema.Decode(text, &person); err != nil {
		return nil, err
	}
	var sp speller
	sp.hiddenAspects(person.Aspects, person.Damage, person.HiddenAspects)
	person = person.Normalised()
	if err := cmp.Or(sp.err, person.Validate(), fillPictures(person.Pictures())); err != nil {
		return nil, err
	}
	return []ship.Person{person}, nil
}
