package encounter

// Tally is what one combatant has done in a fight, for its ending to show.
type Tally struct {
	Who ID `json:"who"`
	// All is the GM's count. Seen leaves out what happened where the players could not see it.
	All  Score `json:"all,omitzero"`
	Seen Score `json:"seen,omitzero"`
}

// Score is the figures of a Tally.
type Score struct {
	Dealt int `json:"dealt,omitempty"`
	Taken int `json:"taken,omitempty"`
	// Best is the highest total that it rolled, or nil before its first roll. It is replaced, never edited.
	Best *int `json:"best,omitempty"`
	// Spent is fate points.
	Spent int `json:"spent,omitempty"`
}
