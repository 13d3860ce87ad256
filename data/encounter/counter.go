package encounter

// The most counters in an encounter, and the most boxes in one.
const (
	MaxCounters      = 20
	MaxCounterLength = 20
)

// Counter is a named row of boxes on the scene, such as a countdown. The first Marked of them are marked.
type Counter struct {
	ID     ID     `json:"id"`
	Name   string `json:"name"`
	Length int    `json:"length"`
	Marked int    `json:"marked,omitempty"`
	Hidden bool   `json:"hidden,omitempty"`

	// Lasts makes it the campaign's, which knows it by LastingID.
	Lasts     bool      `json:"lasts,omitempty"`
	LastingID LastingID `json:"lasting_id,omitempty"`
}

// Counter finds a counter, or is nil.
func (e *Encounter) Counter(id ID) *Counter {
	for i := range e.Counters {
		if e.Counters[i].ID == id {
			return &e.Counters[i]
		}
	}
	return nil
}
