package encounter

import "drydock/data/ship"

// Scan is a Sensors roll with no target, to find hidden ships.
const Scan ActionKind = "scan"

func init() {
	defineAction(ActionSpec{
		Kind:            Scan,
		Labels:          map[ship.Procedure]string{ship.InPhases: "Scan", ship.ByHandOver: "Scan"},
		CountsAs:        ship.ToOvercome,
		FixedOpposition: true,
		Title:           "{who} scans",
		Refused:         "{who} cannot scan: {reason}",
	})
}
