package desk

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/internal/uitest"
	"drydock/app/kit"
	"drydock/data/exchange"
	"drydock/data/ship"
	"drydock/data/store"
)

// rig is a desk on a real library, with the system's dialogs and viewer taken over.
type rig struct {
	*Desk
	user   uitest.User
	saved  map[string]*bytes.Buffer
	opened []string
}

type savedFile struct{ *bytes.Buffer }

func (savedFile) Close() error { return nil }

func newRig(t *testing.T) *rig { return newRigIn(t, kit.Theme{}, uitest.Sizes[2]) }

func newRigIn(t *testing.T, look kit.Theme, size fyne.Size) *rig {
	window := uitest.NewApp(t, look).NewWindow("")
	library, err := store.Open(t.TempDir())
	require.NoError(t, err)
	t.Cleanup(func() { library.Close() })
	r := &rig{Desk: New(window, library), user: uitest.User{TB: t, Window: window}, saved: map[string]*bytes.Buffer{}}
	r.Inline = true
	r.ChoosePlace = func(fileName string, use func(string, io.WriteCloser)) {
		r.saved[fileName] = &bytes.Buffer{}
		use(fileName, savedFile{r.saved[fileName]})
	}
	r.OpenURL = func(link *url.URL) error {
		r.opened = append(r.opened, filepath.FromSlash(link.Path))
		return nil
	}
	r.Show(kit.Body("Screen"))
	window.Resize(size)
	return r
}

func examplePath(t *testing.T, name string) string {
	path, err := filepath.Abs(filepath.Join("..", "..", "..", "docs", "examples", name))
	require.NoError(t, err)
	return path
}

func readShips(t *testing.T, path string) []ship.Ship {
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	ships, err := exchange.ReadShips(bytes.NewReader(content))
	require.NoError(t, err)
	return ships
}

func example(t *testing.T, name string) ship.Ship {
	return readShips(t, examplePath(t, name+".ship.json"))[0]
}

func TestSettingsAreStoredAndHeardOf(t *testing.T) {
	r := newRig(t)
	var heard []string
	r.OnSettings = func(s store.Settings) { heard = append(heard, s.Theme) }
	r.UpdateSettings(func(s *store.Settings) { s.Theme = "light" })
	assert.Equal(t, "light", r.Settings().Theme)

	require.NoError(t, r.Store.Close())
	r.UpdateSettings(func(s *store.Settings) { s.Theme = "dark" })
	r.user.Sees("The library is closed")
	assert.Equal(t, "light", r.Settings().Theme)
	assert.Equal(t, []string{"light"}, heard)
}

func TestBackgroundWorkIsDroppedOnceCancelled(t *testing.T) {
	r := newRig(t)
	r.Inline = false
	var seen []string
	reported, done := make(chan struct{}), make(chan struct{})
	cancel := r.Background(func(ctx context.Context, onUI func(func())) {
		defer close(done)
		onUI(func() { seen = append(seen, "before") })
		close(reported)
		<-ctx.Done()
		onUI(func() { seen = append(seen, "after") })
	})
	<-reported
	cancel()
	<-done
	assert.Equal(t, []string{"before"}, seen)
}

func TestSaveChoosesNoFileUntilItHasTheContent(t *testing.T) {
	r := newRig(t)
	r.Save("log.md", func(io.Writer) error { return errors.New("no words") })
	assert.Empty(t, r.saved)
	r.user.Sees("was not saved: no words")
}

type fullDisk struct{ io.Writer }

func (fullDisk) Close() error { return errors.New("the disk is full") }

func TestAFileThatFailsToCloseIsNotCalledSaved(t *testing.T) {
	r := newRig(t)
	r.ChoosePlace = func(name string, use func(string, io.WriteCloser)) { use(name, fullDisk{io.Discard}) }
	r.Save("log.md", func(io.Writer) error { return nil })
	r.user.Sees("was not saved: the disk is full")
}

func TestSharingCopiesTheCodeOrSavesAFile(t *testing.T) {
	r, kestrel := newRig(t), example(t, "kestrel")
	r.Share(kestrel)
	r.user.Tap("Copy")
	copied, err := exchange.ReadShips(bytes.NewBufferString(fyne.CurrentApp().Clipboard().Content()))
	require.NoError(t, err)
	assert.Equal(t, []ship.Ship{kestrel}, copied)

	for _, choice := range shareFormats {
		r.Share(kestrel)
		r.user.Tap(choice.format.Label())
		assert.Contains(t, r.saved["Kestrel"+choice.format.Extension()].String(), "Retired customs cutter")
	}
}
