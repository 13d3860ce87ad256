package encounter

import "drydock/data/ship"

// Jam is an attack by electronic warfare.
const Jam ActionKind = "ew"

// DoEW is its step in a fight file.
const DoEW Verb = "ew"

func init() {
	defineAction(ActionSpec{
		Kind:            Jam,
		Labels:          map[ship.Procedure]string{ship.InPhases: "Electronic attack"},
		Phase:           EW,
		CountsAs:        ship.ToAttack,
		FixedOpposition: true,
		Title:           "{who} turns EW on {target}",
		Refused:         "{who} cannot use EW: {reason}",
		Step:            StepSpec{Verb: DoEW, Needs: []string{"who", "target", "dice"}},
		Done: DeedWording{
			Kind: "ew",
			One:  "{who} hits {target} with EW, for {size}.",
			Many: "{n} EW attacks hit {target}, for {size} in all.",
		},
		Thwarted: DeedWording{
			Kind: "ew-held-off",
			One:  "{target} holds off EW from {who}.",
			Many: "{target} holds off {n} EW attacks.",
		},
	})
}
