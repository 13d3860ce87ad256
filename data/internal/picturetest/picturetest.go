// Package picturetest makes pictures for tests.
package picturetest

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"

	"drydock/data/picture"
)

// Noise is a PNG that differs with its seed, and takes four bytes for each pixel, since nothing can pack it.
func Noise(seed byte, side int) picture.Picture {
	pixels := image.NewNRGBA(image.Rect(0, 0, side, side))
	_, _ = rand.NewChaCha8([32]byte{seed}).Read(pixels.Pix) // it always fills them
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, pixels); err != nil {
		panic(err)
	}
	made, err := picture.Read(&file)
	if err != nil {
		panic(err)
	}
	return made
}
