package live

import (
	"slices"

	"drydock/app/view"
	"drydock/data/encounter"
	"drydock/tracker"
)

// publishPlayByHand gives the players the lines of a move that is play, and not setting up. Until somebody acts or a turn ends,
// the rules cannot tell those apart and keep every line from the players, so a fight kept wholly by hand would have no public log.
// It is for an open table only, whose screens have shown the change already. Secret lines stay secret.
func publishPlayByHand(move view.Move, log []encounter.Entry) {
	if !move.Toss && !slices.ContainsFunc(move.Commands, isPlay) {
		return
	}
	for i := range log {
		if log[i].Audience == encounter.Backstage {
			log[i].Audience = encounter.Everyone
		}
	}
}

func isPlay(command tracker.Command) bool {
	switch command.(type) {
	case tracker.MarkBox, tracker.TakeConsequence, tracker.SetOut, tracker.SetLeft, tracker.Concede, tracker.SetCounter, tracker.Narrate,
		tracker.SetFatePoints, tracker.PayForInvoke, tracker.Compel, tracker.AddAspect, tracker.RemoveAspect, tracker.SetFreeInvokes:
		return true
	}
	return false
}
