package sharedialog

import (
	"bytes"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/internal/desk/desktest"
	"drydock/data/exchange"
	"drydock/data/ship"
)

func TestSharingCopiesTheCodeOrSavesAFile(t *testing.T) {
	r, kestrel := desktest.New(t), desktest.Example(t, "kestrel")
	Show(r.Desk, kestrel)
	r.User.Tap("Copy")
	copied, err := exchange.ReadShips(bytes.NewBufferString(fyne.CurrentApp().Clipboard().Content()))
	require.NoError(t, err)
	assert.Equal(t, []ship.Ship{kestrel}, copied)

	for _, choice := range shareFormats {
		Show(r.Desk, kestrel)
		r.User.Tap(choice.format.Label())
		assert.Contains(t, r.Saved("Kestrel"+choice.format.Extension()), "Retired customs cutter")
	}
}

func TestTheDialogFitsSmallScreens(t *testing.T) {
	desktest.FitsSmallScreens(t, "Copy", func(r *desktest.Rig, s ship.Ship) { Show(r.Desk, s) })
}
