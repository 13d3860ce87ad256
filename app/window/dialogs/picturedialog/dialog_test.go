package picturedialog

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"drydock/app/window/screens/screentest"
	"drydock/data/picture"
)

const samples = "../../../../data/picture/testdata/"

// offer opens the dialog on a file, and gathers the sizes of the pictures that come of it.
func offer(t *testing.T, name string) (*screentest.Rig, *[]image.Point) {
	r, sizes := screentest.New(t), new([]image.Point)
	r.Files.SystemDialog = screentest.Choosing(samples + name)
	Choose(r.Files, "Kestrel", func(p picture.Picture) { *sizes = append(*sizes, p.Size()) })
	return r, sizes
}

func TestTheButtonsFrameTheWholeOrASquare(t *testing.T) {
	for _, c := range []struct {
		taps []string
		want []image.Point
	}{
		{[]string{"Use this picture"}, []image.Point{{48, 32}}},
		{[]string{"Square", "Use this picture"}, []image.Point{{32, 32}}},
		{[]string{"Square", "Whole", "Use this picture"}, []image.Point{{48, 32}}},
		{[]string{"Square", "Cancel"}, nil},
	} {
		r, sizes := offer(t, "lossy.webp")
		r.User.Tap(c.taps...)
		assert.Equal(t, c.want, *sizes, c.taps)
		assert.Nil(t, r.Window.Canvas().Overlays().Top())
	}
}

func TestAFingerMovesACornerOrTheFrameWithinThePicture(t *testing.T) {
	r, sizes := offer(t, "plain.png")
	frame := r.User.Find("Crop frame").(*cropper)
	origin, size := frame.shown()
	drag := func(fromX, fromY, toX, toY float32) image.Rectangle {
		frame.Dragged(&fyne.DragEvent{
			PointEvent: fyne.PointEvent{Position: origin.AddXY(toX*size.Width, toY*size.Height)},
			Dragged:    fyne.NewDelta((toX-fromX)*size.Width, (toY-fromY)*size.Height),
		})
		frame.DragEnd()
		return frame.part()
	}
	assert.Equal(t, image.Rect(0, 0, 24, 16), drag(1, 1, 0.5, 0.5))
	assert.Equal(t, image.Rect(24, 8, 48, 24), drag(0.25, 0.25, 3, 0.5))
	assert.Equal(t, image.Rect(0, 0, 48, 24), drag(0.5, 0.25, -2, -2))
	r.User.Tap("Use this picture")
	assert.Equal(t, []image.Point{{48, 24}}, *sizes)
}

func TestAFileThatIsRefusedSaysWhatToDo(t *testing.T) {
	r, sizes := offer(t, "refused.heic")
	r.User.Sees("refused.heic", "HEIC", "as JPEG")
	assert.Empty(t, *sizes)
	assert.Nil(t, r.Window.Canvas().Overlays().Top())
}
