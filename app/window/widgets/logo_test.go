package widgets_test

import (
	"bytes"
	"image/png"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/window/widgets"
)

func TestTheLogoLooksLikeTheIconAndStaysSquareInAWideRoom(t *testing.T) {
	icon, err := png.Decode(bytes.NewReader(widgets.Icon.Content()))
	require.NoError(t, err)
	side := icon.Bounds().Dx()
	b, logo := newTestWindow(t, widgets.Theme{}), widgets.Logo(float32(side))
	b.show(logo)
	left, shown := (int(logo.Size().Width)-side)/2, b.canvas().Capture()

	var solid, alike float64
	for y := range side {
		for x := range side {
			if _, _, _, alpha := icon.At(x, y).RGBA(); alpha < 0xffff {
				continue
			}
			if solid++; contrast(icon.At(x, y), shown.At(left+x, y)) < 1.1 {
				alike++
			}
		}
	}
	assert.Greater(t, alike/solid, 0.95)
}
