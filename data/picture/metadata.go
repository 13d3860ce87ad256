package picture

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta/autometa"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// turnsUpright is what turns a picture upright, by its EXIF orientation.
var turnsUpright = map[uint16]func(image.Image) image.Image{
	2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
	5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
}

// withMetadata takes a file's orientation and colour profile. Broken ones are no reason to refuse its pixels.
func withMetadata(pixels image.Image, file []byte) Original {
	turn, profile := metadataOf(file)
	if inks, is := pixels.(*image.CMYK); is && profile != nil { // it cannot wait: turning or cropping makes RGB of it
		pixels, profile = inSRGB(thinned(inks), profile), nil
	}
	if right := turnsUpright[turn]; right != nil {
		pixels = right(pixels)
	}
	return Original{pixels, profile}
}

func metadataOf(file []byte) (turn uint16, profile *icc.Profile) {
	defer func() { _ = recover() }() // the readers of metadata have panics of their own
	if metadata, _, err := autometa.Load(bytes.NewReader(file)); err == nil && metadata != nil {
		turn = orientation(metadata.ExifData())
		if read, err := metadata.ICCProfile(); err == nil {
			profile = read
		}
	}
	return turn, profile
}

// inSRGB takes about a second for each million pixels, and may write over them.
func inSRGB(pixels image.Image, profile *icc.Profile) (result image.Image) {
	result = pixels
	defer func() { _ = recover() }() // as above
	if profile != nil {
		if converted, err := imaging.ConvertToSRGB(profile, imaging.Relative, true, pixels); err == nil {
			result = converted
		}
	}
	return result
}

// thinned averages squares of pixels, leaving at most twice maxSide a side.
func thinned(inks *image.CMYK) *image.CMYK {
	size := inks.Rect.Size()
	step := min((max(size.X, size.Y)-1)/(2*maxSide)+1, size.X, size.Y)
	thin := image.NewCMYK(image.Rectangle{Max: size.Div(step)})
	for at := range thin.Pix {
		corner, sum := at/thin.Stride*step*inks.Stride+at%thin.Stride/4*step*4+at%4, 0
		for i := range step * step {
			sum += int(inks.Pix[corner+i/step*inks.Stride+i%step*4])
		}
		thin.Pix[at] = uint8(sum / (step * step))
	}
	return thin
}

// orientation reads one tag of the first directory. imaging's reader gives up on the whole block over a bad pointer
// anywhere in it, and programs that strip a photo's location or thumbnail leave those behind.
func orientation(exif []byte) uint16 {
	const header, entry, tag, valueAt = 8, 12, 0x112, 8
	exif = bytes.TrimPrefix(exif, []byte("Exif\x00\x00"))
	if len(exif) < header {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := exif[min(int64(order.Uint32(exif[4:])), int64(len(exif)-2)):]
	for count, rest := order.Uint16(directory), directory[2:]; count > 0 && len(rest) >= entry; count, rest = count-1, rest[entry:] {
		if order.Uint16(rest) == tag {
			return order.Uint16(rest[valueAt:])
		}
	}
	return 0
}
