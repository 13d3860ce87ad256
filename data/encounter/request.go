package encounter

// Request is an action that a player has asked the GM for.
type Request struct {
	By Actor `json:"by"`
	// Action is the zero Action in the refusal of a concession.
	Action Action `json:"action,omitzero"`
	// RefusedIn is the round in which the GM said no, or 0. It is kept so that the player can be told.
	RefusedIn int `json:"refused_in,omitempty"`
}
