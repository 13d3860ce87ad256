package view

import (
	"drydock/data/phrase"
	"drydock/data/ship"
)

// ProcedureLabel says in a few words how a rule set plays.
func ProcedureLabel(set *ship.RuleSet) string {
	if set.Procedure == ship.InPhases {
		return "Point-buy ships, in rounds of four phases"
	}
	return "Crew roll their own skills, in zones"
}

// StuntPrice says what stunts cost.
func StuntPrice(set *ship.RuleSet) string {
	each := phrase.Counted(set.StuntCost, "{n} point each", "{n} points each")
	switch {
	case set.StuntCost == 0:
		return "Free"
	case set.FreeStunts > 0:
		return phrase.Fill(phrase.Numbered("{n} free, then {price}", set.FreeStunts), phrase.With{"price": each})
	}
	return each
}
