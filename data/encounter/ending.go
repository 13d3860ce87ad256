package encounter

// Ending is what an encounter leaves behind.
type Ending struct {
	Summary []Entry `json:"summary"`
	// Carries go to the library's recurring ships.
	Carries []Carry `json:"carries,omitempty"`
	// People go to the library's people, whatever ship they were on.
	People []PersonCarry `json:"people,omitempty"`
	// NextPool is added to the GM's pool in the next encounter.
	NextPool int `json:"next_pool,omitempty"`
}
