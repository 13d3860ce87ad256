package portrait

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/view"
	"drydock/builder/drawing"
	"drydock/data/picture"
	"drydock/data/ship"
)

// sample is a part of a picture of 48 by 32, in quarters of red, blue, black, and white or nothing.
func sample(t *testing.T, name string, part image.Rectangle) view.Likeness {
	file, err := os.ReadFile("../../../../data/picture/testdata/" + name)
	require.NoError(t, err)
	whole, err := picture.Decode(bytes.NewReader(file))
	require.NoError(t, err)
	p, err := whole.Crop(part)
	require.NoError(t, err)
	return view.PersonLikeness(p)
}

func TestAPictureIsCutOrFittedButNeverStretched(t *testing.T) {
	red, blue, nothing, size := color.RGBA{255, 0, 0, 255}, color.RGBA{0, 0, 255, 255}, color.RGBA{}, image.Pt(96, 96)
	photo := sample(t, "plain.png", image.Rect(0, 0, 48, 32))
	assert.Equal(t, red, painted(request{photo, size, false}).RGBAAt(24, 2))
	uncut := painted(request{photo, size, true})
	assert.Equal(t, []color.RGBA{nothing, red}, []color.RGBA{uncut.RGBAAt(24, 14), uncut.RGBAAt(24, 18)})

	// Without its clear lower half, this is 24 by 16.
	cutout := painted(request{sample(t, "cutout.png", image.Rect(24, 0, 48, 32)), size, false})
	assert.Equal(t, []color.RGBA{nothing, blue, blue}, []color.RGBA{cutout.RGBAAt(48, 14), cutout.RGBAAt(2, 48), cutout.RGBAAt(48, 76)})
	assert.Equal(t, nothing, painted(request{sample(t, "cutout.png", image.Rect(24, 16, 48, 32)), size, false}).RGBAAt(48, 48))
}

func TestALazyPortraitPaintsItsPhotoInTheBackground(t *testing.T) {
	test.NewTempApp(t)
	photo := sample(t, "plain.jpg", image.Rect(0, 0, 24, 16))
	asked := request{photo, image.Pt(40, 40), false}
	cache.Purge()
	p := New(photo, 40).Lazy()
	assert.Equal(t, color.RGBA{}, p.image(40, 40).At(20, 20))
	require.Eventually(t, func() bool { return cached(asked) != nil }, 10*time.Second, time.Millisecond)
	backgroundPainting.Lock() // until it has asked to be drawn again
	defer backgroundPainting.Unlock()
	assert.Equal(t, asked.paint(), p.image(40, 40))
}

func TestADrawingIsPaintedAheadOfTheFirstFrame(t *testing.T) {
	test.NewTempApp(t)
	firstFrameDrawn.Store(false)
	s := ship.New("Early bird", ship.Phased)
	p := New(view.ShipLikeness(&s), 40)
	test.NewTempWindow(t, container.NewCenter(p))
	asked := request{p.Likeness(), image.Pt(40, 40), false}
	require.Eventually(t, func() bool { return cached(asked) != nil }, 10*time.Second, time.Millisecond)
}

func TestAShipWithoutAPictureShowsItsDrawing(t *testing.T) {
	s := ship.New("Kestrel", ship.Phased)
	assert.Equal(t, drawing.Of(&s).Image(40, drawing.Colour), painted(request{view.ShipLikeness(&s), image.Pt(40, 40), false}))
}

// BenchmarkPaint is a row's portrait as it first comes into view.
func BenchmarkPaint(b *testing.B) {
	grain := image.NewYCbCr(image.Rect(0, 0, 1024, 768), image.YCbCrSubsampleRatio420)
	for i := range grain.Y {
		grain.Y[i] = uint8(100 + rand.IntN(24))
	}
	var file bytes.Buffer
	require.NoError(b, jpeg.Encode(&file, grain, nil))
	photo, err := picture.Read(&file)
	require.NoError(b, err)
	for name, s := range map[string]*ship.Ship{"drawing": {Name: "Kestrel"}, "photo": {Picture: photo}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				request{view.ShipLikeness(s), image.Pt(40, 40), false}.paint()
			}
		})
	}
}
