// Package pdfupdate adds fonts, drawings and pictures to the resources of a PDF that gofpdf has finished.
// It appends them as an incremental update, so that nothing already written moves.
package pdfupdate

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// resourcesNumber is the object in which gofpdf lists the resources of every page.
const resourcesNumber = 2

var trailer = regexp.MustCompile(`^trailer\n<<\n/Size (\d+)\n([^>]*)>>\nstartxref\n(\d+)`)

// Reference is how one object names another, such as "12 0 R".
type Reference string

// Update is a PDF that is being added to.
type Update struct {
	pdf *bytes.Buffer
	// resources, rootAndInfo and previous are parts of the PDF as gofpdf left it.
	resources, rootAndInfo, previous string
	// offsets are those of the new objects, whose numbers start at first.
	first           int
	offsets         []int
	fonts, xObjects strings.Builder
	packer          *zlib.Writer
}

// Of starts an update.
func Of(pdf []byte) (*Update, error) {
	end := trailer.FindSubmatch(pdf[max(bytes.LastIndex(pdf, []byte("trailer\n")), 0):])
	start := bytes.LastIndex(pdf, fmt.Appendf(nil, "\n%d 0 obj\n<<\n/ProcSet", resourcesNumber))
	if end == nil || start < 0 {
		return nil, errors.New("the PDF is not laid out as gofpdf writes it")
	}
	resources, _, _ := bytes.Cut(pdf[start+1:], []byte("endobj"))
	first, err := strconv.Atoi(string(end[1]))
	return &Update{
		pdf: bytes.NewBuffer(pdf), resources: string(resources), rootAndInfo: string(end[2]), previous: string(end[3]),
		first: first, packer: zlib.NewWriter(nil),
	}, err
}

// Object adds a dictionary with these entries.
func (u *Update) Object(entries string) Reference { return u.add("<<" + entries + ">>") }

// Stream adds packed content, with any further entries for its dictionary.
func (u *Update) Stream(entries string, content []byte) Reference {
	var packed bytes.Buffer
	u.packer.Reset(&packed)
	_, _ = u.packer.Write(content) // a buffer takes all that it is given
	_ = u.packer.Close()
	return u.add(fmt.Sprintf("<<%s /Filter /FlateDecode /Length %d>>\nstream\n%s\nendstream", entries, packed.Len(), &packed))
}

// JPEG adds a picture as it is.
func (u *Update) JPEG(entries string, file []byte) Reference {
	return u.add(fmt.Sprintf("<</Subtype /Image %s /BitsPerComponent 8 /Filter /DCTDecode /Length %d>>\nstream\n%s\nendstream", entries, len(file), file))
}

func (u *Update) add(object string) Reference {
	number := u.first + len(u.offsets)
	u.offsets = append(u.offsets, u.pdf.Len())
	fmt.Fprintf(u.pdf, "%d 0 obj\n%s\nendobj\n", number, object)
	return Reference(fmt.Sprint(number, " 0 R"))
}

// NameFont lets the pages use a font. The name has its slash.
func (u *Update) NameFont(name string, font Reference) { fmt.Fprintln(&u.fonts, name, font) }

// NameXObject lets the pages use a drawing.
func (u *Update) NameXObject(name string, drawing Reference) {
	fmt.Fprintln(&u.xObjects, name, drawing)
}

// Finish returns the whole PDF.
func (u *Update) Finish() []byte {
	if len(u.offsets) == 0 {
		return u.pdf.Bytes()
	}
	const fonts, xObjects, entry = "/Font <<\n", "/XObject <<\n", "%010d 00000 n \n"
	resources := u.pdf.Len()
	u.pdf.WriteString(strings.NewReplacer(fonts, fonts+u.fonts.String(), xObjects, xObjects+u.xObjects.String()).Replace(u.resources))
	u.pdf.WriteString("endobj\n")
	index := u.pdf.Len()
	fmt.Fprintf(u.pdf, "xref\n0 1\n0000000000 65535 f \n%d 1\n"+entry+"%d %d\n", resourcesNumber, resources, u.first, len(u.offsets))
	for _, offset := range u.offsets {
		fmt.Fprintf(u.pdf, entry, offset)
	}
	fmt.Fprintf(u.pdf, "trailer\n<<\n/Size %d\n%s/Prev %s\n>>\nstartxref\n%d\n%%%%EOF\n", u.first+len(u.offsets), u.rootAndInfo, u.previous, index)
	return u.pdf.Bytes()
}
