package picture

import (
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestThinningAveragesEachInkByItself(t *testing.T) {
	inks := image.NewCMYK(image.Rect(0, 0, 2*maxSide+3, 5))
	inks.SetCMYK(6, 2, color.CMYK{C: 200, K: 40})
	inks.SetCMYK(7, 3, color.CMYK{Y: 80, K: 40})
	thin := thinned(inks)
	assert.Equal(t, image.Rect(0, 0, maxSide+1, 2), thin.Rect)
	assert.Equal(t, color.CMYK{C: 50, Y: 20, K: 20}, thin.CMYKAt(3, 1))
}
