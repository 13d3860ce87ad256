package cli

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheTerminalsCodeScansWithColoursAndWithout(t *testing.T) {
	const link, scale = "http://127.0.0.1:7447/join/EXAMPLEPLAYERSLINKAAAAAAAA", 4
	for _, coloured := range []bool{true, false} {
		text := terminalCode(link, coloured)
		assert.Equal(t, coloured, strings.Contains(text, "\x1b"))
		lines := strings.Split(strings.NewReplacer("\x1b[30;107m", "", "\x1b[0m", "").Replace(strings.TrimSuffix(text, "\n")), "\n")
		screen := image.NewGray(image.Rect(0, 0, scale*len([]rune(lines[0])), 2*scale*len(lines)))
		for y := range screen.Rect.Dy() {
			for x := range screen.Rect.Dx() {
				inked := strings.ContainsRune([]string{"▀█", "▄█"}[y/scale%2], []rune(lines[y/scale/2])[x/scale])
				if inked != coloured {
					screen.Set(x, y, color.White)
				}
			}
		}
		bitmap, err := gozxing.NewBinaryBitmapFromImage(screen)
		require.NoError(t, err)
		read, err := qrcode.NewQRCodeReader().Decode(bitmap, nil)
		require.NoError(t, err)
		assert.Equal(t, link, read.GetText())
	}
}
