package printing_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/picture"
	"drydock/data/ship"
	"drydock/printing"
)

var photoColour = color.RGBA{R: 230, B: 230, A: 255}

// photo is all of one colour, which nothing else on a sheet has.
func photo(t *testing.T, width, height int) picture.Picture {
	t.Helper()
	plain := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(plain, plain.Rect, image.NewUniform(photoColour), image.Point{}, draw.Src)
	var file bytes.Buffer
	require.NoError(t, jpeg.Encode(&file, plain, nil))
	read, err := picture.Read(&file)
	require.NoError(t, err)
	return read
}

// photoIn is the area that photos cover on the first page.
func (p pdf) photoIn() (area image.Rectangle) {
	page := p.picture()
	for y := range page.Bounds().Dy() {
		for x := range page.Bounds().Dx() {
			if r, g, b, _ := page.At(x, y).RGBA(); r>>8 > 200 && g>>8 < 40 && b>>8 > 200 {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

func TestAPictureIsWholeAndUnstretched(t *testing.T) {
	for name, size := range map[string]image.Point{"portrait": {300, 400}, "wide": {900, 300}, "tiny": {8, 8}} {
		for _, layout := range []printing.Layout{printing.Full, printing.Cards} {
			t.Run(name+"/"+string(layout), func(t *testing.T) {
				t.Parallel()
				s := example(t, "kestrel")
				s.Picture = photo(t, size.X, size.Y)
				file := printedShips(t, printing.Settings{Layout: layout, Paper: printing.Letter}, s)
				assert.Equal(t, 1, file.Pages)
				area := file.photoIn()
				require.Greater(t, area.Dx(), 30)
				assert.InEpsilon(t, float64(size.X)/float64(size.Y), float64(area.Dx())/float64(area.Dy()), 0.06)
				for _, w := range file.pages()[0].Words {
					assert.False(t, area.Overlaps(image.Rect(int(w.Left), int(w.Top), int(w.Right), int(w.Bottom))), w.Text)
				}
				assert.Equal(t, []ship.Ship{s}, file.ships())
			})
		}
	}
}

func TestWhatIsTransparentPrintsAsPaper(t *testing.T) {
	half := image.NewNRGBA(image.Rect(0, 0, 200, 200))
	draw.Draw(half, image.Rect(0, 0, 200, 100), image.NewUniform(photoColour), image.Point{}, draw.Src)
	var content bytes.Buffer
	require.NoError(t, png.Encode(&content, half))
	s, err := example(t, "kestrel"), error(nil)
	s.Picture, err = picture.Read(&content)
	require.NoError(t, err)
	file := printedShips(t, printing.Settings{}, s)
	top := file.photoIn()
	assert.Less(t, inkIn(file.picture(), top.Add(image.Pt(0, top.Dy())).Inset(10)), 0.01)
	assert.Equal(t, []ship.Ship{s}, file.ships())
}

func TestCopiesShareOnePicture(t *testing.T) {
	s := example(t, "kestrel")
	s.Picture = photo(t, 600, 400)
	s.Crew[0].Picture = s.Picture
	for _, layout := range []printing.Layout{printing.Full, printing.Cards, printing.Standees} {
		file := printedShips(t, printing.Settings{Layout: layout, Crew: true}, slices.Repeat([]ship.Ship{s}, 3)...)
		unpacked := string(output(t, "qpdf", "--qdf", file.path, "-"))
		assert.Equal(t, 1, strings.Count(unpacked, "/Subtype /Image"), layout)
		assert.Equal(t, 1, strings.Count(unpacked, "data:image/"), layout)
		assert.Equal(t, []ship.Ship{s, s, s}, file.ships(), layout)
	}
}

func TestAShipWithNoPictureIsDrawnInVectors(t *testing.T) {
	file := printedShips(t, printing.Settings{}, example(t, "kestrel"))
	assert.Greater(t, inkIn(file.picture(), image.Rect(440, 70, 500, 160)), 0.15)
	assert.NotContains(t, string(output(t, "qpdf", "--qdf", file.path, "-")), "/Subtype /Image")
}
