package typed

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// Header is how a document says what it is.
type Header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Names reports whether a format, however it is spelt, is this one.
func (h Header) Names(format string) bool { return plain(format) == plain(h.Format) }

// check looks at the object with which text starts. Either key may be left out.
func (h Header) check(text []byte) error {
	var given struct{ Format, Version json.RawMessage }
	if err := json.NewDecoder(bytes.NewReader(text)).Decode(&given); err != nil {
		return err
	}
	if token := firstToken(given.Format); token != nil {
		if format, _ := textOf(token); !h.Names(format) {
			return fmt.Errorf("the format is %s, where Drydock expects %s", quoted(format), quoted(h.Format))
		}
	}
	token := firstToken(given.Version)
	if token == nil {
		return nil
	}
	switch version, err := wholeNumber(place{key: "version"}, token); {
	case err != nil:
		return err
	case version < 1:
		return fmt.Errorf("there is no version %d; the first is 1", version)
	case version > h.Version && firstToken(given.Format) == nil:
		return fmt.Errorf("it says version %d, and this release reads up to %d: if the file came from Drydock, update Drydock",
			version, h.Version)
	case version > h.Version:
		return fmt.Errorf("this is version %d of %s, newer than the version %d that this release reads: update Drydock",
			version, h.Format, h.Version)
	}
	return nil
}

// firstToken is nil for a value that is null or absent.
func firstToken(value json.RawMessage) json.Token {
	tokens := json.NewDecoder(bytes.NewReader(value))
	tokens.UseNumber()
	token, _ := tokens.Token() // the value is sound JSON, or empty
	return token
}
