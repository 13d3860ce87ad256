package fate

import "drydock/data/internal/wording"

// Severity names a consequence slot.
type Severity string

// The three slots.
const (
	Mild     Severity = "mild"
	Moderate Severity = "moderate"
	Severe   Severity = "severe"
)

// Severities lists the slots, mildest first.
func Severities() []Severity { return []Severity{Mild, Moderate, Severe} }

// Label is the slot's name as shown.
func (s Severity) Label() string { return wording.Capitalised(string(s)) }

// Absorbs is the shifts that the slot takes, and also the difficulty of starting its recovery.
func (s Severity) Absorbs() int {
	switch s {
	case Mild:
		return 2
	case Moderate:
		return 4
	case Severe:
		return 6
	}
	return 0
}

// ShipWait is how long a ship's consequence stays once its recovery has begun.
func (s Severity) ShipWait() string {
	switch s {
	case Mild:
		return "a game night"
	case Moderate:
		return "a scenario"
	default:
		return "a refit in a shipyard"
	}
}
