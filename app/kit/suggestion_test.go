package kit_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"drydock/app/kit"
)

func TestASuggestionGivesWayToTypingUnlessItIsEdited(t *testing.T) {
	click := func(_ bench, field *kit.Field) {
		event := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary, PointEvent: fyne.PointEvent{Position: fyne.NewPos(400, 10)}}
		field.MouseDown(event)
		field.MouseUp(event)
		field.Tapped(&event.PointEvent)
	}
	focus := func(b bench, field *kit.Field) { b.canvas().Focus(field) }
	end := func(b bench, _ *kit.Field) { b.Press(fyne.KeyEnd) }
	for name, way := range map[string]struct {
		steps []func(bench, *kit.Field)
		want  string
	}{
		"focus":           {[]func(bench, *kit.Field){focus}, "Lost"},
		"a click":         {[]func(bench, *kit.Field){click}, "Lost"},
		"focus and click": {[]func(bench, *kit.Field){focus, click}, "Lost"},
		"two clicks":      {[]func(bench, *kit.Field){click, click}, "CoverLost"},
		"End":             {[]func(bench, *kit.Field){focus, end}, "CoverLost"},
	} {
		t.Run(name, func(t *testing.T) {
			b, field := newBench(t, kit.Theme{}), kit.NewField("Name", "Cover", nil).Suggesting()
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
