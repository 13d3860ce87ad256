package window

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheHouseRulesTabIsThereOnlyForATableThatHasSome(t *testing.T) {
	s := sit(t, t.TempDir())
	require.NotContains(t, s.Text(), "House rules")
	s.Tap("New", "House rules…", "Ships")
	require.NotContains(t, s.Text(), "House rules")

	s.Tap("New", "House rules…", "Start from Deflectors Up", "Build a ship")
	s.Sees("House rules", "Draft", "Track Shields 3")
	s.Tap("House rules", "More shields", "Ships", "Bring it up to date")
	s.Sees("Track Shields 4")
}

func TestTheOpenHouseRulesAreRemembered(t *testing.T) {
	dir := t.TempDir()
	sit(t, dir).Tap("New", "House rules…")
	s := sit(t, dir)
	require.Equal(t, shipsTab, s.home.tab, "there are none to come back to")

	s.Tap("New", "House rules…", "Start from Deflectors Up")
	sit(t, dir).Tap("More shields", "All rules")
	sit(t, dir).Tap("Start from Cold Numbers")
}
