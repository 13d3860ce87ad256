package desk

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/kit"
	"drydock/data/exchange"
	"drydock/data/ship"
)

func (r *rig) drop(paths ...string) {
	var uris []fyne.URI
	for _, path := range paths {
		uris = append(uris, storage.NewFileURI(path))
	}
	r.ImportURIs(uris)
}

func (r *rig) library(t *testing.T) (names []string) {
	ships, err := r.Store.Ships()
	require.NoError(t, err)
	for _, s := range ships {
		names = append(names, s.Name)
	}
	return names
}

func (r *rig) add(t *testing.T, s ship.Ship) ship.Ship {
	records, err := r.Store.AddShips(s)
	require.NoError(t, err)
	return records[0].Ship
}

func fileOf(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

// renamed is the file of a ship that has come back under another name.
func renamed(t *testing.T, s ship.Ship, name string) string {
	s.Name = name
	var content bytes.Buffer
	require.NoError(t, exchange.WriteShip(&content, s, exchange.JSON))
	return fileOf(t, "back.ship.json", content.String())
}

func TestDroppedShipsArriveOnceAndCanBeTakenBack(t *testing.T) {
	r := newRig(t)
	var shown string
	r.OnImported = func(shipID, _ string) { shown = shipID }
	r.drop(examplePath(t, "mule.ship.json"))
	record, err := r.Store.Ship(shown)
	require.NoError(t, err)
	assert.Equal(t, "Mule", record.Ship.Name)

	r.drop(examplePath(t, "kestrel.ship.json"), examplePath(t, "mule.ship.json"), examplePath(t, "wren.ship.json"))
	r.user.Sees("Added Kestrel and Wren. The library already has Mule.")
	assert.Equal(t, []string{"Kestrel", "Mule", "Wren"}, r.library(t))
	r.user.Tap("Undo")
	assert.Equal(t, []string{"Mule"}, r.library(t))
}

func TestOneBadFileStopsTheWholeImportForTheSameReasonEachTime(t *testing.T) {
	r, half := newRig(t), fileOf(t, "half.ship.json", `{"name": "Half", "ratings": {`)
	r.drop(examplePath(t, "mule.ship.json"), half)
	r.user.Sees("Nothing was imported: half.ship.json: ")
	reason := r.user.Text()
	r.Notices.Clear()
	r.drop(examplePath(t, "mule.ship.json"), half)
	assert.Equal(t, reason, r.user.Text())
	assert.Empty(t, r.library(t))
}

func TestImportTakesAFileOrAPastedCode(t *testing.T) {
	r := newRig(t)
	r.ChooseFile = func(use func(string, io.ReadCloser)) {
		use("typed.json", io.NopCloser(strings.NewReader(`{"name": "Typed"}`)))
	}
	r.Import()
	r.user.Tap("Choose a file")

	r.Import()
	r.user.Tap("Paste a code")
	r.user.Sees("the clipboard: it is empty")
	code, err := exchange.ShareCode(example(t, "wren"))
	require.NoError(t, err)
	fyne.CurrentApp().Clipboard().SetContent("Here she is: " + code[:60] + "\n" + code[60:])
	r.Import()
	r.user.Tap("Paste a code")
	assert.Equal(t, []string{"Typed", "Wren"}, r.library(t))
}

func TestAChangedShipIsReplacedOrKeptBeside(t *testing.T) {
	r := newRig(t)
	back := renamed(t, r.add(t, example(t, "mule")), "Donkey")

	r.drop(back)
	r.user.Sees("Mule has changed", "Donkey")
	kit.Dismiss(r.Window.Canvas())
	r.user.Sees("Nothing was imported.")
	assert.Equal(t, []string{"Mule"}, r.library(t))

	r.drop(back)
	r.user.Tap("Replace")
	assert.Equal(t, []string{"Donkey"}, r.library(t))
	r.user.Tap("Undo")
	assert.Equal(t, []string{"Mule"}, r.library(t))

	r.drop(back)
	r.user.Tap("Keep both")
	assert.Equal(t, []string{"Donkey", "Mule"}, r.library(t))
}

func TestEachOfSeveralChangedShipsHasItsOwnAnswer(t *testing.T) {
	r := newRig(t)
	r.drop(renamed(t, r.add(t, example(t, "mule")), "Donkey"), renamed(t, r.add(t, example(t, "wren")), "Robin"))
	r.user.Tap("Replace", "Import")
	assert.Equal(t, []string{"Donkey", "Robin", "Wren"}, r.library(t))
}

func TestUndoingAReplacementSparesALaterEdit(t *testing.T) {
	r := newRig(t)
	mule := r.add(t, example(t, "mule"))
	r.drop(renamed(t, mule, "Donkey"))
	r.user.Tap("Replace")
	record, err := r.Store.Ship(mule.ID)
	require.NoError(t, err)
	record.Ship.Name = "Horse"
	_, err = r.Store.SaveShip(record.Ship, record.Revision, "")
	require.NoError(t, err)

	r.user.Tap("Undo")
	r.user.Sees("not wholly undone")
	assert.Equal(t, []string{"Horse"}, r.library(t))
}
