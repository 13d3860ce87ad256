package editor

import (
	"testing"

	"github.com/stretchr/testify/require"

	"drydock/app/window/widgets"
	"drydock/builder"
	"drydock/data/ship"
	"drydock/tracker/forecast"
)

// unarmedDraft has points left for a weapon, and no consequences, which makes its duels short.
func unarmedDraft() ship.Ship {
	draft := ship.New("Draft", ship.Phased)
	draft.Aspects, draft.Slots, draft.Ratings[ship.Thrust] = []string{"Still on the slip"}, nil, 1
	return draft
}

func TestTheSeaTrialsChangeIsMadeInOneTap(t *testing.T) {
	r := start(t, unarmedDraft())
	before := r.stored()
	r.Tap("Sea trial")
	r.Sees("\n0%\nof its duels won", "Margin of error", "Warship", "It would then win")
	r.Fits(laptop)
	r.Tap("Make this change")
	after := builder.Assess(r.stored())
	require.True(t, after.Legal())
	require.Greater(t, after.Spent, 1)
	r.Tap("Undo")
	require.Equal(t, before, r.stored())
}

func TestAnOldSeaTrialNeverUndoesALaterEdit(t *testing.T) {
	r := start(t, unarmedDraft())
	r.Tap("Sea trial")
	later := r.stored()
	later.Notes = "Written elsewhere"
	_, err := r.library.Ships.Save(later.ID, later, r.screen.Open.Revision, "")
	require.NoError(t, err)
	r.screen.CatchUp()
	r.Tap("Make this change")
	r.Sees("changed elsewhere")
	require.Equal(t, later, r.stored())
}

func TestASeaTrialNeverRoundsUpToCertainty(t *testing.T) {
	r := start(t, unarmedDraft())
	trial := seaTrial{screen: r.screen, dialog: widgets.ShowDialog(r.Window.Canvas(), "Sea trial", 520, nil)}
	trial.show(forecast.Trial{Overall: 0.996}, nil)
	r.Sees(">99%")
}
