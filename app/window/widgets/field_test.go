package widgets_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"drydock/app/window/widgets"
)

func TestAFieldReportsOnlyWhatTheUserDoes(t *testing.T) {
	b := newTestWindow(t, widgets.Theme{})
	var heard []string
	field := widgets.NewField("Name", "Wre", func(text string) { heard = append(heard, text) })
	field.OnBlur = func() { heard = append(heard, "left") }
	b.show(field)
	b.focus("Name")
	b.Press("n")
	field.Put("Talon")
	b.Press(fyne.KeyEscape)
	require.Equal(t, []string{"Wren", "left"}, heard)
	require.Equal(t, "Talon", field.Value())
}

func TestTheSpaceThatPressesAButtonIsNotTyped(t *testing.T) {
	b := newTestWindow(t, widgets.Theme{})
	field := widgets.NewField("Name", "", nil)
	b.show(widgets.NewButton("Add", func() { widgets.Focus(b.canvas(), field) }), field)
	b.focus("Add")
	b.Press(fyne.KeySpace, "a", fyne.KeySpace, "b")
	require.Equal(t, "a b", field.Value())
}

func TestTheFirstTabGoesToTheFirstFieldAndTheRestGoRound(t *testing.T) {
	b := newTestWindow(t, widgets.Theme{})
	b.show(widgets.NewButton("Top", func() {}), widgets.NewField("Name", "", nil).First())
	for _, name := range []string{"Name", "Top", "Name"} {
		b.Press(fyne.KeyTab)
		require.Same(t, b.Find(name), b.canvas().Focused())
	}
}

func TestAPressInScrolledTextLandsOnTheLineUnderIt(t *testing.T) {
	at := fyne.PointEvent{Position: fyne.NewPos(400, 40)}
	for _, press := range []func(*widgets.Field){
		func(f *widgets.Field) {
			f.MouseDown(&desktop.MouseEvent{PointEvent: at, Button: desktop.MouseButtonPrimary})
		},
		func(f *widgets.Field) { f.TouchDown(&mobile.TouchEvent{PointEvent: at}) },
	} {
		b := newTestWindow(t, widgets.Theme{})
		var lines []string
		for i := range 40 {
			lines = append(lines, fmt.Sprint("line ", i))
		}
		area := widgets.NewArea("Notes", strings.Join(lines, "\n"), 4, nil)
		b.show(area)
		for _, part := range test.WidgetRenderer(area).Objects()[:3] {
			if bar, is := part.(fyne.Scrollable); is {
				bar.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: -20 * fyne.MeasureText("M", 14, fyne.TextStyle{}).Height}})
			}
		}
		press(area)
		b.Press("!")
		require.Contains(t, area.Value(), "line 21!")
	}
}

func TestNoLineOfAFieldIsTooWideToDraw(t *testing.T) {
	const widestPicture = 4096
	for _, long := range []string{strings.Repeat("many words ", 480), strings.Repeat("W", 5280)} {
		b := newTestWindow(t, widgets.Theme{})
		var submitted string
		line := widgets.NewField("Aspect", "", nil)
		line.OnSubmitted = func(text string) { submitted = text }
		b.show(line, widgets.NewArea("Notes", "", 3, nil), widgets.NewField("Given", long, nil))
		for _, name := range []string{"Notes", "Aspect"} {
			b.focus(name)
			b.paste(long)
		}
		b.Press("!", fyne.KeyReturn)
		require.Equal(t, long+"!", submitted)
		for _, object := range test.LaidOutObjects(b.content) {
			if text, is := object.(*canvas.Text); is {
				require.Less(t, text.MinSize().Width, float32(widestPicture))
			}
		}
		line.Put("Short again")
		require.False(t, line.MultiLine)
	}
}

func TestALongTextIsEditedAsIfItWereShownWhole(t *testing.T) {
	b, random := newTestWindow(t, widgets.Theme{}), rand.New(rand.NewPCG(1, 2))
	want, cursor, heard := []rune(strings.Repeat("déjà vu ", 160)), 0, ""
	area := widgets.NewArea("Notes", string(want), 4, func(text string) { heard = text })
	b.show(widgets.Row(0, widgets.Width(400, area)))
	b.focus("Notes")
	for ; cursor < 999; cursor++ { // to just before the end of the first part
		b.Press(fyne.KeyRight)
	}
	for step := range 150 {
		switch random.IntN(8) {
		case 0:
			b.Press("x")
			want, cursor = slices.Insert(want, cursor, 'x'), cursor+1
		case 1:
			b.paste("ö")
			want, cursor = slices.Insert(want, cursor, []rune("ö")...), cursor+1
		case 2:
			b.Press(fyne.KeyDelete)
			want = slices.Delete(want, cursor, cursor+1)
		case 3, 4:
			b.Press(fyne.KeyBackspace)
			want, cursor = slices.Delete(want, max(cursor-1, 0), cursor), max(cursor-1, 0)
		case 5:
			b.Press(fyne.KeyLeft)
			cursor = max(cursor-1, 0)
		case 6:
			b.Press(fyne.KeyRight)
			cursor++
		default:
			area.Resize(fyne.NewSize(400+10*float32(random.IntN(5)), area.Size().Height))
		}
		require.Equal(t, string(want), area.Value(), "step %d", step)
	}
	require.Equal(t, string(want), heard)
}

func TestAHugePasteIsShownInPartsAndCopiedWhole(t *testing.T) {
	b, huge := newTestWindow(t, widgets.Theme{}), strings.Repeat("many words ", 100_000)
	area, clipboard := widgets.NewArea("Notes", "", 3, nil), test.NewClipboard()
	b.show(area)
	b.focus("Notes")
	b.paste(huge)
	require.Less(t, len(area.Text), len(huge)/20)
	area.TypedShortcut(&fyne.ShortcutSelectAll{})
	area.TypedShortcut(&fyne.ShortcutCut{Clipboard: clipboard})
	require.Equal(t, huge, clipboard.Content())
	require.Empty(t, area.Value())
}

func TestEveryPartOfALongParagraphCanBeReachedAndEdited(t *testing.T) {
	b, heard := newTestWindow(t, widgets.Theme{}), ""
	first, second, third := strings.Repeat("one ", 250), strings.Repeat("two\u2060 ", 200), strings.Repeat("end ", 100)
	area := widgets.NewArea("Notes", first+second+third, 4, func(text string) { heard = text })
	b.show(area)
	turn := func(name string) {
		for _, object := range test.LaidOutObjects(area) {
			if button, is := object.(*widgets.Button); is && button.Caption() == name {
				require.LessOrEqual(t, button.Position().Y+button.Size().Height, area.Size().Height)
				test.Tap(button)
				return
			}
		}
		require.Fail(t, "there is no button", name)
	}
	turn("Later part")
	require.Equal(t, second, area.Text)
	turn("Later part")
	require.Equal(t, third, area.Text)
	require.Empty(t, heard)

	b.focus("Notes")
	b.Press(fyne.KeyBackspace, "!")
	second = strings.TrimSuffix(second, " ") + "!"
	require.Equal(t, first+second+third, heard)
	turn("Earlier part")
	require.Equal(t, first, area.Text)

	b.focus("Notes")
	area.TypedShortcut(&fyne.ShortcutSelectAll{})
	area.TypedShortcut(&fyne.ShortcutUndo{})
	require.Equal(t, first+second+third, area.Value())
	b.Press("x")
	require.Equal(t, "x", heard)
}
