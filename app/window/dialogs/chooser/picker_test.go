package chooser_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/window/dialogs/chooser"
	"drydock/app/window/screens/screentest"
)

func TestATabletsSaveLeavesTheOldFileAlone(t *testing.T) {
	r := atHome(t, screentest.New(t), "Mule.pdf")
	name, err := chooser.WriteNew(storage.NewFileURI(r.Folder), "Mule.pdf", []byte("new"))
	require.NoError(t, err)
	assert.Equal(t, "Mule (2).pdf", name)
	for name, want := range map[string]string{"Mule.pdf": "old", name: "new"} {
		content, err := os.ReadFile(filepath.Join(r.Folder, name))
		require.NoError(t, err)
		assert.Equal(t, want, string(content))
	}
}

func TestAWindowHasOneSystemDialogAtATime(t *testing.T) {
	r, opened := screentest.New(t), 0
	r.Files.SystemDialog = func(chooser.Question) (string, error) {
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
