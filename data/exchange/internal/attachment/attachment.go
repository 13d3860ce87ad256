// Package attachment finds JSON files attached to a PDF.
// It goes by the streams themselves and not the PDF's index, so it does not matter which program last saved the file.
package attachment

import (
	"bytes"
	"compress/zlib"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

const (
	// margin is how far from its ends a PDF may have its opening and closing marks.
	margin = 1024
	// sample is enough of a packed stream to tell how it starts.
	sample         = 1024
	maxAttachments = 1000
)

// IsPDF reports whether a file starts as a PDF does.
func IsPDF(file []byte) bool { return bytes.Contains(file[:min(len(file), margin)], []byte("%PDF-")) }

// Each calls read with every attachment that starts with opening. The caller must limit what it reads.
func Each(pdf []byte, opening string, read func(io.Reader) error) error {
	pdf = bytes.TrimRight(pdf, "\x00 \r\n")
	if !bytes.Contains(pdf[max(len(pdf)-margin, 0):], []byte("%%EOF")) {
		return errors.New("the PDF is cut short; copy or download it again")
	}
	for range maxAttachments + 1 {
		_, pdf, _ = bytes.Cut(pdf, []byte("/EmbeddedFile"))
		_, stream, found := bytes.Cut(pdf, []byte("stream"))
		if !found {
			return nil
		}
		pdf = bytes.TrimLeft(stream, " \r\n")
		content, err := open(pdf, []byte(opening))
		if err == nil && content != nil {
			err = read(content)
		}
		if err != nil {
			return err
		}
	}
	return fmt.Errorf("the PDF has more than %d attachments", maxAttachments)
}

// open is nil for a stream that holds something else.
func open(stream, opening []byte) (io.Reader, error) {
	if bytes.HasPrefix(stream, opening) {
		var content json.RawMessage
		if err := json.NewDecoder(bytes.NewReader(stream)).Decode(&content); err != nil {
			return nil, fmt.Errorf("the PDF's attachment is damaged: %w", err)
		}
		return bytes.NewReader(content), nil
	}
	if !unpacksTo(stream[:min(len(stream), sample)], opening) {
		return nil, nil
	}
	return zlib.NewReader(bytes.NewReader(stream))
}

func unpacksTo(packed, opening []byte) bool {
	unpacked, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return false
	}
	start := make([]byte, len(opening))
	_, err = io.ReadFull(unpacked, start)
	return err == nil && bytes.Equal(start, opening)
}
