package encounter

// Ending is what an encounter leaves behind.
type Ending struct {
	Summary []Entry `json:"summary"`
	// NextPool is added to the GM's pool in the next encounter.
	NextPool int `json:"next_pool,omitempty"`
}
