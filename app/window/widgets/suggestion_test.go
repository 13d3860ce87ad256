package widgets_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"drydock/app/window/widgets"
)

func TestASuggestionGivesWayToTypingUnlessItIsEdited(t *testing.T) {
	click := func(_ testWindow, field *widgets.Field) {
		event := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary, PointEvent: fyne.PointEvent{Position: fyne.NewPos(400, 10)}}
		field.MouseDown(event)
		field.MouseUp(event)
		field.Tapped(&event.PointEvent)
	}
	focus := func(b testWindow, field *widgets.Field) { b.canvas().Focus(field) }
	end := func(b testWindow, _ *widgets.Field) { b.Press(fyne.KeyEnd) }
	for name, way := range map[string]struct {
		steps []func(testWindow, *widgets.Field)
		want  string
	}{
		"focus":           {[]func(testWindow, *widgets.Field){focus}, "Lost"},
		"a click":         {[]func(testWindow, *widgets.Field){click}, "Lost"},
		"focus and click": {[]func(testWindow, *widgets.Field){focus, click}, "Lost"},
		"two clicks":      {[]func(testWindow, *widgets.Field){click, click}, "CoverLost"},
		"End":             {[]func(testWindow, *widgets.Field){focus, end}, "CoverLost"},
	} {
		t.Run(name, func(t *testing.T) {
			b, field := newTestWindow(t, widgets.Theme{}), widgets.NewField("Name", "Cover", nil).Suggesting()
			b.show(field)
			for _, step := range way.steps {
				step(b, field)
			}
			test.Type(field, "Lost")
			assert.Equal(t, way.want, field.Value())

			b.canvas().Unfocus()
			click(b, field)
			test.Type(field, "!")
			assert.Equal(t, way.want+"!", field.Value(), "what was typed is no suggestion")
		})
	}
}
