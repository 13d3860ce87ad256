package tracker_test

import (
	"drydock/data/encounter"
	"drydock/tracker"
)

// Phase is an alias of an internal type, which ./dev api does not look into. So the compiler holds what release 1 exported of it.
var _ = map[tracker.Phase]bool{{Key: encounter.Phase(""), Label: "", Allows: ""}: true}
