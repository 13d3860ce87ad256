package widgets

import (
	"bytes"
	_ "embed" // for the logo
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

//go:embed icon.svg
var logoSVG []byte

// Logo is the app's icon at a size.
func Logo(size float32) fyne.CanvasObject {
	return newPicture(func() fyne.Size { return fyne.NewSquareSize(max(size, 1)) }, func(room fyne.Size) []fyne.CanvasObject {
		shown, side := canvas.NewRaster(drawLogo), min(room.Width, room.Height)
		setBounds(shown, (room.Width-side)/2, (room.Height-side)/2, side, side)
		return []fyne.CanvasObject{shown}
	})
}

// drawLogo draws on an RGBA, for which the rasteriser has a quick way. A canvas.Image takes several times as long.
func drawLogo(width, height int) image.Image {
	ground := image.NewRGBA(image.Rect(0, 0, width, height))
	logo, _ := oksvg.ReadIconStream(bytes.NewReader(logoSVG)) // our own file, which a test draws
	logo.SetTarget(0, 0, float64(width), float64(height))
	logo.Draw(rasterx.NewDasher(width, height, rasterx.NewScannerGV(width, height, ground, ground.Rect)), 1)
	return ground
}
