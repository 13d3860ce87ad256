package kit_test

import (
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"drydock/app/kit"
	"drydock/data/fate"
)

func TestAnythingBuiltFromBadArgumentsCanBeShownAndTapped(t *testing.T) {
	b := newBench(t, kit.Theme{})
	b.Window.Resize(fyne.NewSize(320, 240))
	var none *kit.Button
	shape := func(fyne.Size) int { return 0 }
	for i, object := range []fyne.CanvasObject{
		kit.Segments([]string{"a"}, -3, nil), kit.Toggle("a", false, nil), kit.Dropdown(nil, 5, nil), kit.DiceKeys("a", nil),
		kit.Stepper{Value: 9, Low: 3, High: 1}.Build(), kit.Stepper{High: 1, Show: func(int) fyne.CanvasObject { return nil }}.Build(),
		kit.IconButton("a", nil, nil), kit.NewButton("a", nil).Sized(-4, true).Lines(-1).As(99).In("no colour").WithPips(""),
		kit.Body("a b").Sized(0).Lines(-1), kit.NewArea("", "\xff", -2, nil), kit.NewScroll(nil), kit.NewScroll(none),
		kit.Row(-5, none, nil), kit.Column(-5, none), kit.Flow(-5, none), kit.Grid(-8, 8, kit.Rule()), kit.Even(0, -1), kit.Panes(0),
		kit.Pad(-1, -1, nil), kit.Width(-1, none), kit.Height(-1, nil), kit.Middle(-1, nil), kit.Grow(nil), kit.Box{}.Around(0, 0, nil),
		kit.Network(0, nil, [][2]int{{0, 1}}), kit.Network(-26, []fyne.CanvasObject{nil, kit.Rule()}, [][2]int{{0, 7}, {-1, 0}, {1, 1}}),
		kit.Responsive[int](nil, nil), kit.Responsive(shape, func(int) fyne.CanvasObject { return nil }), kit.ListRow(nil, nil),
		kit.Bar(-1, kit.Share{Part: math.NaN()}, kit.Share{Part: -3}), kit.Columns(10, "", nil), kit.Pips(), kit.Dice(fate.Dice{9}, -1),
		kit.StressBoxes("", fate.Track{Marked: []bool{true}}, -1, nil), kit.Labelled("", nil), kit.Empty("", "", nil), kit.Logo(-1),
	} {
		assert.NotPanics(t, func() {
			b.show(object)
			b.canvas().Capture()
			var controls []fyne.Tappable
			b.Walk(func(part fyne.CanvasObject) {
				if control, is := part.(fyne.Tappable); is {
					controls = append(controls, control)
				}
			})
			for _, control := range controls {
				control.Tapped(nil)
				kit.Dismiss(b.canvas())
			}
		}, "object %d", i)
	}
}

func TestNoCallPanicsOnABadArgument(t *testing.T) {
	b := newBench(t, kit.Theme{})
	field, button := kit.NewField("Name", "", nil), kit.NewButton("Button", func() {})
	b.show(field, button)
	for i, call := range []func(){
		func() { kit.Fill(nil); kit.Swap(nil); kit.Fill(&fyne.Container{}, button) },
		func() { kit.Settle(nil); kit.Settle((*fyne.Container)(nil)); kit.HeightAt(nil, -1) },
		func() { kit.ShowMenu(nil); kit.ShowMenu(button, nil); kit.Dismiss(b.canvas()) },
		func() { kit.Dismiss(nil); kit.WatchEscape(nil); kit.WindowKey(nil, nil) },
		func() { kit.Focus(nil, field); kit.Focus(b.canvas(), nil) },
		func() { kit.RevealIn(nil, nil); kit.RevealIn(b.canvas(), nil); kit.NewScroll(nil).Reveal(nil) },
		func() { kit.Leave(nil, kit.UnsavedIn(nil), "", nil) },
		func() { kit.NewNotices(nil); b.notices.Fail(nil); b.notices.Offer("", "", nil) },
		func() { button.TypedKey(nil); button.MouseIn(nil); button.MouseDown(nil); button.MouseUp(nil) },
		func() { field.TypedKey(nil); field.TypedShortcut(nil); field.TypedShortcut(&fyne.ShortcutPaste{}) },
		func() { field.MouseDown(nil); field.MouseUp(nil); field.TouchDown(nil); field.TouchUp(nil) },
		func() { kit.SideColour(math.MinInt); kit.TrackColour("?"); _ = kit.OutcomeColour("?") },
		func() {
			dialog := kit.ShowDialog(nil, "", -1, nil, nil)
			dialog.Tall()
			dialog.Tapped(nil)
			dialog.Tapped(&fyne.PointEvent{Position: fyne.NewPos(-99, -99)})
			dialog.Close()
		},
	} {
		assert.NotPanics(t, call, "call %d", i)
	}
}
