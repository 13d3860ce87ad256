package widgets_test

import (
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"drydock/app/window/widgets"
	"drydock/data/fate"
)

func TestAnythingBuiltFromBadArgumentsCanBeShownAndTapped(t *testing.T) {
	b := newBench(t, widgets.Theme{})
	b.Window.Resize(fyne.NewSize(320, 240))
	var none *widgets.Button
	shape := func(fyne.Size) int { return 0 }
	for i, object := range []fyne.CanvasObject{
		widgets.Segments([]string{"a"}, -3, nil), widgets.Toggle("a", false, nil), widgets.Dropdown(nil, 5, nil), widgets.DiceKeys("a", nil),
		widgets.Stepper{Value: 9, Low: 3, High: 1}.Build(), widgets.Stepper{High: 1, Show: func(int) fyne.CanvasObject { return nil }}.Build(),
		widgets.IconButton("a", nil, nil), widgets.NewButton("a", nil).Sized(-4, true).Lines(-1).As(99).In("no colour").WithPips(""),
		widgets.Body("a b").Sized(0).Lines(-1), widgets.NewArea("", "\xff", -2, nil), widgets.NewScroll(nil), widgets.NewScroll(none),
		widgets.Row(-5, none, nil), widgets.Column(-5, none), widgets.Flow(-5, none), widgets.Grid(-8, 8, widgets.Rule()), widgets.Even(0, -1), widgets.Panes(0),
		widgets.Pad(-1, -1, nil), widgets.Width(-1, none), widgets.Height(-1, nil), widgets.Middle(-1, nil), widgets.Grow(nil), widgets.Box{}.Around(0, 0, nil),
		widgets.Network(0, nil, [][2]int{{0, 1}}), widgets.Network(-26, []fyne.CanvasObject{nil, widgets.Rule()}, [][2]int{{0, 7}, {-1, 0}, {1, 1}}),
		widgets.Responsive[int](nil, nil), widgets.Responsive(shape, func(int) fyne.CanvasObject { return nil }), widgets.ListRow(nil, nil),
		widgets.Bar(-1, widgets.Share{Part: math.NaN()}, widgets.Share{Part: -3}), widgets.Columns(10, "", nil), widgets.Pips(), widgets.Dice(fate.Dice{9}, -1),
		widgets.StressBoxes("", fate.Track{Marked: []bool{true}}, -1, nil), widgets.Labelled("", nil), widgets.Empty("", "", nil), widgets.Logo(-1),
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
				widgets.Dismiss(b.canvas())
			}
		}, "object %d", i)
	}
}

func TestNoCallPanicsOnABadArgument(t *testing.T) {
	b := newBench(t, widgets.Theme{})
	field, button := widgets.NewField("Name", "", nil), widgets.NewButton("Button", func() {})
	b.show(field, button)
	for i, call := range []func(){
		func() { widgets.Fill(nil); widgets.Swap(nil); widgets.Fill(&fyne.Container{}, button) },
		func() { widgets.Settle(nil); widgets.Settle((*fyne.Container)(nil)); widgets.HeightAt(nil, -1) },
		func() { widgets.ShowMenu(nil); widgets.ShowMenu(button, nil); widgets.Dismiss(b.canvas()) },
		func() { widgets.Dismiss(nil); widgets.WatchEscape(nil); widgets.WindowKey(nil, nil) },
		func() { widgets.Focus(nil, field); widgets.Focus(b.canvas(), nil) },
		func() {
			widgets.RevealIn(nil, nil)
			widgets.RevealIn(b.canvas(), nil)
			widgets.NewScroll(nil).Reveal(nil)
		},
		func() { widgets.Leave(nil, widgets.UnsavedIn(nil), "", nil) },
		func() { widgets.NewNotices(nil); b.notices.Fail(nil); b.notices.Offer("", "", nil) },
		func() { button.TypedKey(nil); button.MouseIn(nil); button.MouseDown(nil); button.MouseUp(nil) },
		func() { field.TypedKey(nil); field.TypedShortcut(nil); field.TypedShortcut(&fyne.ShortcutPaste{}) },
		func() { field.MouseDown(nil); field.MouseUp(nil); field.TouchDown(nil); field.TouchUp(nil) },
		func() { widgets.SideColour(math.MinInt); widgets.TrackColour("?"); _ = widgets.OutcomeColour("?") },
		func() {
			dialog := widgets.ShowDialog(nil, "", -1, nil, nil)
			dialog.Tall()
			dialog.Tapped(nil)
			dialog.Tapped(&fyne.PointEvent{Position: fyne.NewPos(-99, -99)})
			dialog.Close()
		},
	} {
		assert.NotPanics(t, call, "call %d", i)
	}
}
