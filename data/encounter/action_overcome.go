package encounter

import "drydock/data/ship"

// Overcome is a roll to get past an obstacle.
const Overcome ActionKind = "overcome"

func init() {
	defineAction(ActionSpec{
		Kind:     Overcome,
		Labels:   map[ship.Procedure]string{ship.InPhases: "Overcome", ship.ByHandOver: "Overcome"},
		CountsAs: ship.ToOvercome,
		Title:    "{who} tries to overcome with {trait}",
		Refused:  "{who} cannot overcome: {reason}",
	})
}
