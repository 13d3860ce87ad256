package labels

import (
	"fyne.io/fyne/v2"

	"drydock/app/window/widgets"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// mostPips is as many as fit beside a label. Rules with a wider range show the figure alone.
const mostPips = 7

// RatingPips shows a rating within its rules' range. The pips for what is below 0 come first, in another colour.
func RatingPips(set *ship.RuleSet, rating int) fyne.CanvasObject {
	below, above := max(-set.MinRating, 0), max(set.MaxRating, 0)
	if below+above > mostPips {
		return SignedFigure(rating)
	}
	pips := make([]widgets.Colour, below+above)
	for i := range pips {
		if step := i - below; step >= 0 && step < rating {
			pips[i] = widgets.Accent
		} else if step < 0 && step >= rating {
			pips[i] = widgets.Warn
		}
	}
	if below == 0 {
		return widgets.Row(0, widgets.Pips(pips...), SignedFigure(rating))
	}
	return widgets.Row(0, widgets.Pips(pips[:below]...), widgets.Small("|").Lines(1), widgets.Pips(pips[below:]...), SignedFigure(rating))
}

// Procedure says in a few words how a rule set plays.
func Procedure(set *ship.RuleSet) string {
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
