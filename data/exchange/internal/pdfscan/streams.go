package pdfscan

import (
	"bytes"
	"compress/zlib"
	"io"
	"iter"
	"regexp"
	"strconv"
)

const (
	// packedSample is enough of a packed stream to give a sample, which is enough to tell what it is.
	packedSample = 1024
	sample       = 256
	whitespace   = " \t\r\n"
)

// streams gives the end of each stream's dictionary, and the file from the stream's first byte on.
func streams(pdf []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(dictionary, stream []byte) bool) {
		for {
			before, after, found := bytes.Cut(pdf, []byte("stream"))
			if !found {
				return
			}
			pdf = bytes.TrimLeft(after, whitespace)
			if before = bytes.TrimRight(before, whitespace); bytes.HasSuffix(before, []byte(">>")) &&
				!yield(before[max(len(before)-sample, 0):], pdf) {
				return
			}
		}
	}
}

// isPacked knows zlib by its header: a method of 8, and two bytes that make a multiple of 31.
func isPacked(stream []byte) bool {
	return len(stream) > 2 && stream[0]&0x8f == 8 && (int(stream[0])<<8|int(stream[1]))%31 == 0
}

// opener reads one stream at a time, all with the same unpacker.
type opener struct{ unpacker io.ReadCloser }

// open gives a stream that cannot be unpacked as it is.
func (o *opener) open(stream []byte) io.Reader {
	if !isPacked(stream) {
		return bytes.NewReader(stream)
	}
	var err error
	if reusable, is := o.unpacker.(zlib.Resetter); is {
		err = reusable.Reset(bytes.NewReader(stream), nil)
	} else {
		o.unpacker, err = zlib.NewReader(bytes.NewReader(stream))
	}
	if err != nil {
		o.unpacker = nil
		return bytes.NewReader(stream)
	}
	return o.unpacker
}

func (o *opener) start(stream []byte) []byte {
	start := make([]byte, sample)
	length, _ := io.ReadFull(o.open(stream[:min(len(stream), packedSample)]), start) // many streams are shorter
	return start[:length]
}

var countEntry = regexp.MustCompile(`/Count\s+(\d{1,9})`)

// pageCount is the greatest count of any list of pages, and so that of the list of all.
func pageCount(objects []byte) (most int) {
	for {
		before, after, found := bytes.Cut(objects, []byte("/Kids"))
		if !found {
			return most
		}
		end := bytes.IndexAny(after, "<>")
		if end < 0 {
			return most
		}
		for _, entries := range [][]byte{before[bytes.LastIndexAny(before, "<>")+1:], after[:end]} {
			if entry := countEntry.FindSubmatch(entries); entry != nil {
				count, _ := strconv.Atoi(string(entry[1])) // nine digits fit
				most = max(most, count)
			}
		}
		objects = after[end:]
	}
}
