package encounter

import "drydock/data/ship"

// HazardAttack is an attack by the aspect that the action names as Existing. It has no actor, and its step is DoAttack.
const HazardAttack ActionKind = "hazard"

func init() {
	defineAction(ActionSpec{
		Kind:            HazardAttack,
		Labels:          map[ship.Procedure]string{ship.InPhases: "Attack", ship.ByHandOver: "Attack"},
		CountsAs:        ship.ToAttack,
		Strikes:         true,
		FixedOpposition: true,
		Title:           "{who} attacks {target}",
		Refused:         "{who} cannot be attacked by that: {reason}",
		Done: DeedWording{
			Kind: "hazard",
			One:  "A hazard hits {target} for {size}.",
			Many: "Hazards hit {target} {n} times, for {size} in all.",
		},
		Thwarted: DeedWording{
			Kind: "hazard-avoided",
			One:  "{target} avoids a hazard.",
			Many: "{target} avoids {n} hazards.",
		},
	})
}
