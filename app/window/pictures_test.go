package window

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/view"
	"drydock/app/window/dialogs/importdialog"
	"drydock/app/window/widgets/portrait"
)

func (s sitting) dropPicture(name string) {
	importdialog.Dropped(s.env, []fyne.URI{storage.NewFileURI("../../data/picture/testdata/" + name)}, s.home.offerPicture)
}

// likeness is what the list's one row and the builder both show.
func (s sitting) likeness(t *testing.T) view.Likeness {
	var shown []view.Likeness
	s.Walk(func(object fyne.CanvasObject) {
		if p, is := object.(*portrait.Portrait); is {
			shown = append(shown, p.Likeness())
		}
	})
	require.Len(t, shown, 2)
	require.Equal(t, shown[0], shown[1])
	return shown[0]
}

func TestAShipGetsAnotherDrawingAndThenADroppedPicture(t *testing.T) {
	s := sit(t, t.TempDir(), example("kestrel.ship.json"))
	first := s.likeness(t)
	s.Tap("Another drawing")
	second := s.likeness(t)
	assert.NotEqual(t, first, second)

	for _, name := range []string{"animated.webp", "packed.bmp", "cutout.gif"} {
		s.dropPicture(name)
		s.Tap("Square", "Use this picture")
		assert.Equal(t, image.Pt(32, 32), s.likeness(t).Picture.Size(), name)
	}
	given := s.likeness(t)
	s.dropPicture("refused.heic")
	s.Sees("HEIC")
	s.Tap("Remove the picture")
	assert.Equal(t, second, s.likeness(t))
	s.home.editor().Undo()
	assert.Equal(t, given, s.likeness(t))
}
