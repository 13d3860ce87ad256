package drawing_test

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"drydock/builder/drawing"
	"drydock/builder/shipyard"
	"drydock/data/ship"
)

var gallery = flag.String("gallery", "", "a folder for pages of drawings to look at")

// fleet is generated ships of both rule sets, with a level for each row of twelve.
func fleet(t testing.TB, count int) []ship.Ship {
	ships, random := make([]ship.Ship, count), rand.New(rand.NewPCG(16, 1))
	for i := range ships {
		order := shipyard.Order{Level: 1 + i/12%5}
		if i%4 == 3 {
			order.Rules = ship.Opera
		}
		var err error
		ships[i], err = shipyard.Generate(order, random)
		require.NoError(t, err)
	}
	return ships
}

func TestGallery(t *testing.T) {
	if *gallery == "" {
		t.Skip("it is for the eye: give -gallery FOLDER")
	}
	ships, night := fleet(t, 60), color.RGBA{0x14, 0x19, 0x24, 0xff}
	for _, page := range []struct {
		name         string
		ships        []ship.Ship
		side, across int
		ground       color.Color
		palette      drawing.Palette
	}{
		{"dark", ships, 160, 12, night, drawing.Colour}, {"light", ships, 160, 12, color.White, drawing.Colour},
		{"small-dark", ships, 32, 12, night, drawing.Colour}, {"small-light", ships, 32, 12, color.White, drawing.Colour},
		{"large", ships[36:48], 480, 4, color.White, drawing.Colour}, {"paper", ships[24:36], 480, 4, color.White, drawing.Greys},
	} {
		cell := page.side + 8
		sheet := image.NewRGBA(image.Rect(0, 0, cell*page.across, cell*len(page.ships)/page.across))
		draw.Draw(sheet, sheet.Rect, image.NewUniform(page.ground), image.Point{}, draw.Src)
		for i := range page.ships {
			drawn := drawing.Of(&page.ships[i]).Image(page.side, page.palette)
			draw.Draw(sheet, drawn.Rect.Add(image.Pt(4+i%page.across*cell, 4+i/page.across*cell)), drawn, image.Point{}, draw.Over)
		}
		var file bytes.Buffer
		require.NoError(t, png.Encode(&file, sheet))
		require.NoError(t, os.WriteFile(filepath.Join(*gallery, page.name+".png"), file.Bytes(), 0o600))
	}
}
