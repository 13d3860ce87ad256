package encounter

import "drydock/data/ship"

// DirectHit is a hit that the GM deals by hand. No rule set offers it, and it has no actor to title.
const DirectHit ActionKind = "hit"

func init() {
	defineAction(ActionSpec{
		Kind:     DirectHit,
		CountsAs: ship.ToOvercome,
		Refused:  "{who} cannot be hit: {reason}",
	})
}
