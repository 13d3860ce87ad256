package ship

import "drydock/data/fate"

// StuntKind says what a stunt does.
type StuntKind string

// The kinds of stunt.
const (
	TrackStunt   StuntKind = "track"
	DefenceStunt StuntKind = "defence"
	ShuttleStunt StuntKind = "shuttle"
	CustomStunt  StuntKind = "custom"
)

// DefenceStuntBonus is what a defence stunt adds.
const DefenceStuntBonus = 2

// StuntKinds lists every kind.
func StuntKinds() []StuntKind {
	return []StuntKind{TrackStunt, DefenceStunt, ShuttleStunt, CustomStunt}
}

// Stunt is a bought exception to the rules.
type Stunt struct {
	Kind   StuntKind     `json:"kind"`
	Track  fate.TrackKey `json:"track,omitempty"`
	Rating Rating        `json:"rating,omitempty"`
	Name   string        `json:"name,omitempty"`
	Text   string        `json:"text,omitempty"`
}

// Title is the stunt's own name, or one made from what it does.
func (s Stunt) Title() string {
	switch {
	case !isBlank(s.Name):
		return s.Name
	case s.Kind == TrackStunt:
		return "Longer " + s.Track.Label() + " track"
	case s.Kind == DefenceStunt:
		return s.Rating.Label() + " defence"
	case s.Kind == ShuttleStunt:
		return "Shuttle"
	}
	return "Custom stunt"
}

// Effect says what the rules give for the stunt. It is "" for a custom one, which has only its Text.
func (s Stunt) Effect() string {
	switch s.Kind {
	case TrackStunt:
		return "The " + s.Track.Label() + " track is 1 longer."
	case DefenceStunt:
		return fate.Signed(DefenceStuntBonus) + " to " + s.Rating.Label() + " when it defends."
	case ShuttleStunt:
		return "Carries a shuttle or lander."
	default:
		return ""
	}
}
