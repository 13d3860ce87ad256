package chooser

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/window/desk"
	"drydock/app/window/desk/desktest"
)

func TestATabletsSaveLeavesTheOldFileAlone(t *testing.T) {
	r := atHome(t, desktest.New(t), "Mule.pdf")
	name, err := writeNew(storage.NewFileURI(r.Folder), "Mule.pdf", []byte("new"))
	require.NoError(t, err)
	assert.Equal(t, "Mule (2).pdf", name)
	for name, want := range map[string]string{"Mule.pdf": "old", name: "new"} {
		content, err := os.ReadFile(filepath.Join(r.Folder, name))
		require.NoError(t, err)
		assert.Equal(t, want, string(content))
	}
}

func TestAWindowHasOneSystemDialogAtATime(t *testing.T) {
	r, opened := desktest.New(t), 0
	r.SystemDialog = func(desk.FileQuestion) (string, error) {
		if opened++; opened == 1 {
			saveMule(r)
		}
		return "", nil
	}
	saveMule(r)
	assert.Equal(t, 1, opened)
	saveMule(r)
	assert.Equal(t, 2, opened, "once the first has closed")
}
