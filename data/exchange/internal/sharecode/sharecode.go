// Package sharecode packs bytes into a word that survives a chat message, and finds such words in text.
package sharecode

import (
	"bytes"
	"compress/flate"
	"encoding/base32"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"sync"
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

// packers are used again, since making one takes longer than packing a ship.
var packers = sync.Pool{New: func() any {
	packer, _ := flate.NewWriterDict(nil, flate.BestCompression, []byte(dictionary)) // only a bad level fails
	return packer
}}

// Pack makes a code.
func Pack(content []byte) (string, error) {
	var packed bytes.Buffer
	packer := packers.Get().(*flate.Writer)
	defer packers.Put(packer)
	packer.Reset(&packed)
	_, err := packer.Write(content)
	if err := errors.Join(err, packer.Close()); err != nil {
		return "", err
	}
	body := binary.BigEndian.AppendUint32(packed.Bytes(), crc32.ChecksumIEEE(packed.Bytes()))
	return mark + version + "-" + alphabet.EncodeToString(body) + ending, nil
}
