package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
	"io"
	"slices"

	"golang.org/x/image/riff"
	"golang.org/x/image/webp"
)

// decodeWebP returns plain RGB, since imaging loses the transparency of a lossy WebP.
func decodeWebP(file []byte) (image.Image, error) {
	file = firstFrame(file)
	if _, err := checkHeader(file); err != nil { // a frame has a size of its own
		return nil, err
	}
	decoded, err := webp.Decode(bytes.NewReader(file))
	switch lossy := decoded.(type) {
	case *image.YCbCr:
		return fromVideoRange(lossy), err
	case *image.NYCbCrA:
		pixels := fromVideoRange(&lossy.YCbCr)
		for y := range pixels.Rect.Dy() {
			for x := range pixels.Rect.Dx() {
				pixels.Pix[y*pixels.Stride+4*x+3] = lossy.A[y*lossy.AStride+x]
			}
		}
		return pixels, err
	}
	return decoded, err
}

// fromVideoRange spreads WebP's 16 to 235 over the 0 to 255 that package image takes for granted. Without it, black is grey.
func fromVideoRange(lossy *image.YCbCr) *image.NRGBA {
	spread := func(plane []uint8, from, to, span int) {
		for i, value := range plane {
			plane[i] = uint8(min(max(((int(value)-from)*255+to*span+span/2)/span, 0), 255))
		}
	}
	spread(lossy.Y, 16, 0, 219)
	spread(lossy.Cb, 128, 128, 224)
	spread(lossy.Cr, 128, 128, 224)
	opaque := image.NewRGBA(lossy.Rect)
	draw.Draw(opaque, opaque.Rect, lossy, lossy.Rect.Min, draw.Src)
	return (*image.NRGBA)(opaque)
}

// firstFrame makes a still file of an animation, which package webp does not read. Any other file stays as it is.
func firstFrame(file []byte) []byte {
	const sizeAt, sizeEnd, pixelsAt, alphaFlag = 6, 12, 16, 0x10
	chunk := func(kind string, parts ...[]byte) []byte {
		body := slices.Concat(parts...)
		return slices.Concat([]byte(kind), binary.LittleEndian.AppendUint32(nil, uint32(len(body))), body)
	}
	_, chunks, err := riff.NewReader(bytes.NewReader(file))
	for err == nil {
		var kind riff.FourCC
		var body io.Reader
		if kind, _, body, err = chunks.Next(); err != nil || string(kind[:]) != "ANMF" {
			continue
		}
		frame, err := io.ReadAll(body)
		if err != nil || len(frame) < pixelsAt {
			break
		}
		flags := make([]byte, 4)
		if bytes.HasPrefix(frame[pixelsAt:], []byte("ALPH")) {
			flags[0] = alphaFlag
		}
		return chunk("RIFF", []byte("WEBP"), chunk("VP8X", flags, frame[sizeAt:sizeEnd]), frame[pixelsAt:])
	}
	return file
}
