// Package sharecode packs bytes into a word that survives a chat message, and finds such words in text.
package sharecode

import (
	"bytes"
	"compress/flate"
	"encoding/base32"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"regexp"
	"strings"
	"unicode"
)

const (
	mark    = "DDSHIP"
	version = "1"
	ending  = "-END"
)

// dictionary primes the compressor with what most ships say.
// It is part of version 1: with one byte changed, no code that people have kept would open.
const dictionary = `"recurring":true,"damage":{"mild":"","moderate":"","severe":"","wrecked":true,"recovering":["` +
	`"rules":"opera","ratings":{"defence":1,"guns":1,"movement":1,"sensors":1},"notice":2,"athletics":2,` +
	`{"kind":"custom","name":"","text":" when the ship and Once per , the of the "},{"kind":"shuttle"},"vacant":true},` +
	`"track":"data"},"track":"heat"},"post":"engineer","skills":{"engineering":2}},"tags":["players"],"notes":"` +
	`{"format":"drydock-ship","version":1,"id":"","name":"","rules":"phased","level":2,"aspects":["` +
	`"],"ratings":{"cargo":0,"ew":2,"sensors":2,"thrust":3},"weapons":[{"name":"Laser","rating":2},{"name":"Railgun",` +
	`"rating":3}],"stunts":[{"kind":"track","track":"hull"},{"kind":"defence","rating":"thrust"}],"crew":[{"name":"` +
	`","post":"pilot","skills":{"pilot":3},"player":true,"fate_points":3},{"name":"","post":"comms","skills":{"comms":` +
	`","post":"gunner","weapon":1,"skills":{"shoot":2}}],"consequences":["mild","moderate","severe"]}`

// Capitals and digits mean nothing to Markdown, and a QR code holds them compactly.
var alphabet = base32.StdEncoding.WithPadding(base32.NoPadding)

var opening = regexp.MustCompile(mark + `(\d{1,4})-`)

var errMistyped = errors.New("the share code is mistyped or has a piece missing; copy it again")

// Pack makes a code.
func Pack(content []byte) (string, error) {
	var packed bytes.Buffer
	packer, err := flate.NewWriterDict(&packed, flate.BestCompression, []byte(dictionary))
	if err != nil {
		return "", err
	}
	_, err = packer.Write(content)
	if err := errors.Join(err, packer.Close()); err != nil {
		return "", err
	}
	body := binary.BigEndian.AppendUint32(packed.Bytes(), crc32.ChecksumIEEE(packed.Bytes()))
	return mark + version + "-" + alphabet.EncodeToString(body) + ending, nil
}

// Code is a code as found, from its version on. It may be damaged.
type Code struct{ version, rest string }

// Find lists the first codes in a text, up to most.
func Find(text string, most int) []Code {
	text = strings.Map(func(r rune) rune {
		// Mail puts > before each line that it quotes, and web pages slip in invisible breaks.
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '>' {
			return -1
		}
		return unicode.ToUpper(r)
	}, text)
	starts := opening.FindAllStringSubmatchIndex(text, most)
	codes := make([]Code, len(starts))
	end := len(text)
	for i := len(starts) - 1; i >= 0; i-- {
		codes[i] = Code{text[starts[i][2]:starts[i][3]], text[starts[i][1]:end]}
		end = starts[i][0]
	}
	return codes
}

// Open checks the code and returns a reader of its content, which the caller must limit.
func (c Code) Open() (io.Reader, error) {
	if c.version != version {
		return nil, fmt.Errorf("the share code is of version %s, and this release reads version %s: update Drydock",
			c.version, version)
	}
	letters, _, whole := strings.Cut(c.rest, ending)
	if !whole {
		return nil, fmt.Errorf("the share code is cut short: a whole one ends in %s", ending)
	}
	body, err := alphabet.DecodeString(letters)
	// The last letter has spare bits, in which only writing it again shows a slip.
	if err != nil || len(body) < crc32.Size || alphabet.EncodeToString(body) != letters {
		return nil, errMistyped
	}
	packed, sum := body[:len(body)-crc32.Size], body[len(body)-crc32.Size:]
	if crc32.ChecksumIEEE(packed) != binary.BigEndian.Uint32(sum) {
		return nil, errMistyped
	}
	return flate.NewReaderDict(bytes.NewReader(packed), []byte(dictionary)), nil
}
