package editor

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"drydock/app/library"
	"drydock/app/window/frame"
	"drydock/app/window/screens"
	"drydock/app/window/screens/screentest"
	"drydock/app/window/slicesx"
	"drydock/app/window/uitest"
	"drydock/app/window/widgets"
	"drydock/data/exchange/exchangetest"
	"drydock/data/ship"
)

var laptop = fyne.NewSize(1280, 800)

// rig is the screen in a window, on a library in a real file.
type rig struct {
	uitest.User
	screen  *Ships
	library *library.Library
}

func openLibrary(tb testing.TB, dir string) *library.Library {
	lib, err := library.Open(dir)
	require.NoError(tb, err)
	tb.Cleanup(func() { lib.Close() })
	return lib
}

func stocked(tb testing.TB, ships ...ship.Ship) *library.Library {
	lib := openLibrary(tb, tb.TempDir())
	_, err := lib.Ships.AddAll(ships...)
	require.NoError(tb, err)
	_, err = lib.Settings.Update(func(settings *library.Settings) { settings.NewShipRules = string(ship.Phased) })
	require.NoError(tb, err)
	return lib
}

func start(tb testing.TB, ships ...ship.Ship) rig {
	uitest.NewApp(tb, widgets.Theme{})
	return show(tb, stocked(tb, ships...), laptop)
}

func show(tb testing.TB, lib *library.Library, size fyne.Size) rig {
	window := test.NewTempWindow(tb, nil)
	env := screens.NewEnv(frame.New(window), lib, &screentest.Visits{})
	env.Inline, env.Random = true, rand.New(rand.NewPCG(1, 2))
	screen := NewShips(env, nil)
	env.Show(screen.Content())
	window.Resize(size)
	return rig{uitest.User{TB: tb, Window: window}, screen, lib}
}

// restart closes the library and opens it again in a new window.
func (r rig) restart() rig {
	require.NoError(r.TB, r.library.Close())
	return show(r.TB, openLibrary(r.TB, r.library.Dir()), r.Window.Canvas().Size())
}

func example(tb testing.TB, name string) ship.Ship {
	file, err := os.Open(filepath.Join("..", "..", "..", "docs", "examples", name+".ship.json"))
	require.NoError(tb, err)
	defer file.Close()
	ships, err := exchangetest.ReadShips(file)
	require.NoError(tb, err)
	return ships[0]
}

// stored is the open ship as the library has it.
func (r rig) stored() ship.Ship {
	record, err := r.library.Ships.Get(r.screen.Open.ID)
	require.NoError(r.TB, err)
	return record.Value
}

func (r rig) field(placeholder string) *widgets.Field { return r.Find(placeholder).(*widgets.Field) }

func (r rig) button(name string) *widgets.Button { return r.Find(name).(*widgets.Button) }

func (r rig) tapTimes(times int, name string) {
	for range times {
		r.Tap(name)
	}
}

// paste puts text in a field as one edit.
func (r rig) paste(placeholder, text string) {
	field := r.field(placeholder)
	r.Window.Canvas().Focus(field)
	clipboard := test.NewClipboard()
	clipboard.SetContent(text)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
	field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
}

func (r rig) press(key fyne.KeyName) { r.Window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: key}) }

// rows are the rows of the library that are drawn, from the top.
func (r rig) rows() []*shipRow {
	var rows []*shipRow
	r.Walk(func(object fyne.CanvasObject) {
		if row, is := object.(*shipRow); is {
			rows = append(rows, row)
		}
	})
	return rows
}

func (r rig) listed() []string {
	return slicesx.Map(r.rows(), func(row *shipRow) string { return row.name.Caption() })
}

func (r rig) doesNotSee(text string) {
	r.TB.Helper()
	require.NotContains(r.TB, r.Text(), text)
}

// reload reads the whole library again, as after a write by another program.
func (r rig) reload() {
	r.screen.Load(r.screen.Open.ID)
	r.screen.Redraw()
}
