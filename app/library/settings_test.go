package library

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/ship"
)

func TestARestoreBringsTheTablesSettingsAndLeavesThisMachines(t *testing.T) {
	tablet := newLibrary(t)
	must(tablet.Settings.Update(func(s *Settings) {
		*s = Settings{Options: ship.Options{Bulk: true}, Paper: "letter", OpenShip: "theirs", Touch: true, TextScale: 1.3, Window: [2]float32{800, 1280}}
	}))
	backup := backupOf(t, tablet)
	here := Settings{Paper: "a4", OpenShip: "ours", Theme: "light", TextScale: 0.9, Window: [2]float32{1920, 1080}, Folder: "/ships"}
	want := here
	want.Options.Bulk, want.Paper, want.OpenShip = true, "letter", "theirs"

	for name, restore := range map[string]func(*Library) error{
		"in place": func(s *Library) error { return s.Backups.Restore(strings.NewReader(backup)) },
		"over a damaged library": func(s *Library) error {
			require.NoError(t, s.Close())
			tamper(t, fileOf(s), "DROP TABLE steps")
			return Rescue(s.Dir(), strings.NewReader(backup))
		},
	} {
		s := newLibrary(t)
		must(s.Settings.Update(func(s *Settings) { *s = here }))
		require.NoError(t, restore(s), name)
		assert.Equal(t, want, must(restart(t, s).Settings.Get()), name)
	}
}
