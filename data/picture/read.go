package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"regexp"
	"slices"

	"github.com/kovidgoyal/imaging"
)

// The limits on a picture: what is kept of it, and what may be read.
const (
	MaxSide   = 1024
	maxBytes  = 32 << 20
	maxPixels = 64_000_000
)

var (
	formats = []string{"jpeg", "png", "webp", "gif", "bmp"}
	heic    = regexp.MustCompile(`(?s)^\x00.{3}ftyp(hei|hev|mif1|msf1)`)
	avif    = regexp.MustCompile(`(?s)^\x00.{3}ftypavi`)
	svg     = regexp.MustCompile(`(?is)^\x{feff}?\s*(<[?!].*)?<svg`)

	errDamaged = errors.New("the picture is damaged, cut short or of a rare kind; save it again as JPEG or PNG")
)

// Read cleans a JPEG, PNG, WebP, GIF or BMP file. One that is clean already keeps its bytes, and so its key.
func Read(r io.Reader) (Picture, error) {
	file, err := readAll(r)
	if err != nil {
		return Picture{}, err
	}
	return clean(file)
}

// Decode is the first half of Read, for cropping: the picture upright and in sRGB, at its full size.
func Decode(r io.Reader) (image.Image, error) {
	file, err := readAll(r)
	if err != nil {
		return nil, err
	}
	return decode(file)
}

func readAll(r io.Reader) ([]byte, error) {
	if r == nil {
		return nil, errors.New("no file was given")
	}
	return io.ReadAll(io.LimitReader(r, maxBytes+1))
}

func clean(file []byte) (Picture, error) {
	whole, err := decode(file)
	if err != nil {
		return Picture{}, err
	}
	if size := whole.Bounds().Size(); max(size.X, size.Y) <= MaxSide && isBare(file) {
		return of(file), nil
	}
	return Crop(whole, whole.Bounds())
}

func decode(file []byte) (whole image.Image, err error) {
	format, err := checkHeader(file)
	if err != nil {
		return nil, err
	}
	defer func() { // the readers of metadata have panics of their own
		if recover() != nil {
			whole, err = nil, errDamaged
		}
	}()
	// Of an animation, package image decodes only the first frame, where imaging would hold them all.
	if animated := format == "gif" || (format == "png" && bytes.Contains(file, []byte("acTL"))); !animated {
		for _, convert := range []imaging.ColorSpaceType{imaging.SRGB_COLORSPACE, imaging.NO_CHANGE_OF_COLORSPACE} {
			if whole, err = imaging.Decode(bytes.NewReader(file), imaging.Backends(imaging.GO_IMAGE), imaging.ColorSpace(convert)); err == nil {
				return whole, nil
			}
		}
	}
	// A broken colour profile or EXIF block is no reason to refuse the pixels.
	if whole, _, err = image.Decode(bytes.NewReader(file)); err != nil {
		return nil, errDamaged
	}
	return whole, nil
}

// checkHeader refuses what can be refused before any pixel is decoded.
func checkHeader(file []byte) (format string, err error) {
	header, format, err := image.DecodeConfig(bytes.NewReader(file))
	switch start := file[:min(len(file), 4096)]; {
	case len(file) == 0:
		return "", errors.New("the picture is empty")
	case heic.Match(start):
		return "", errors.New("this is a HEIC picture, which Drydock does not read; export or share it from your photo app as JPEG")
	case avif.Match(start):
		return "", errors.New("this is an AVIF picture, which Drydock does not read; save it as JPEG or PNG")
	case svg.Match(start):
		return "", errors.New("this is an SVG drawing, which Drydock does not read; export it as PNG from a drawing program")
	case len(file) > maxBytes:
		return "", fmt.Errorf("the picture is too large: the limit is %d MB", maxBytes>>20)
	case !slices.Contains(formats, format):
		return "", errors.New("this is not a picture that Drydock reads: use JPEG, PNG, WebP, GIF or BMP")
	case err != nil || header.Width < 1 || header.Height < 1:
		return "", errDamaged
	case float64(header.Width)*float64(header.Height) > maxPixels:
		return "", fmt.Errorf("the picture has %d by %d pixels; the limit is %d million", header.Width, header.Height, maxPixels/1_000_000)
	}
	return format, nil
}
