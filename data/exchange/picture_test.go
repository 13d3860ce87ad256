package exchange_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/draw"
	"image/png"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/ship"
)

// pictureOf has QR codes side by side. The tests of printing photograph real sheets.
func pictureOf(t *testing.T, texts ...string) string {
	const side = 400
	picture := image.NewGray(image.Rect(0, 0, max(len(texts), 1)*side, side))
	for i, text := range texts {
		code, err := qrcode.NewQRCodeWriter().Encode(text, gozxing.BarcodeFormat_QR_CODE, side, side, nil)
		require.NoError(t, err)
		draw.Draw(picture, code.Bounds().Add(image.Pt(i*side, 0)), code, image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, picture))
	return file.String()
}

func TestEveryCodeInAPictureIsRead(t *testing.T) {
	ships := []ship.Ship{kestrel(t), withThreeMilds(t)}
	assert.ElementsMatch(t, ships, readDocument(t, pictureOf(t, codeOf(t, ships[0]), codeOf(t, ships[1]))).Ships)
}

func TestPictureRefusals(t *testing.T) {
	blank := pictureOf(t)
	assert.Contains(t, refusal(t, blank), "no QR code could be read")
	assert.Contains(t, refusal(t, pictureOf(t, "the menu")), "not a Drydock share code")
	assert.Contains(t, refusal(t, blank[:len(blank)/2]), "the picture is damaged")
	assert.Contains(t, refusal(t, blank+string(make([]byte, 32<<20))), "the limit is 32 MB")

	// Only the header grows, so decoding would have called the picture damaged.
	huge := []byte(blank)
	binary.BigEndian.PutUint32(huge[16:], 8001)
	binary.BigEndian.PutUint32(huge[20:], 8000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	assert.Contains(t, refusal(t, string(huge)), "8001 by 8000 pixels; the limit is 64 million")
}
