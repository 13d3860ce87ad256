package widgets

import (
	"fyne.io/fyne/v2"

	"drydock/data/fate"
	"drydock/data/ship"
)

// mostRatingPips is as many as fit beside a label. Rules with a wider range show the figure alone.
const mostRatingPips = 7

// SignedFigure shows a stepper's value as Fate writes it.
func SignedFigure(value int) fyne.CanvasObject { return Figure(fate.Signed(value)) }

// RatingPips shows a rating within its rules' range. The pips for what is below 0 come first, in another colour.
func RatingPips(set *ship.RuleSet, rating int) fyne.CanvasObject {
	below, above := max(-set.MinRating, 0), max(set.MaxRating, 0)
	if below+above > mostRatingPips {
		return SignedFigure(rating)
	}
	pips := make([]Colour, below+above)
	for i := range pips {
		if step := i - below; step >= 0 && step < rating {
			pips[i] = Accent
		} else if step < 0 && step >= rating {
			pips[i] = Warn
		}
	}
	if below == 0 {
		return Row(0, Pips(pips...), SignedFigure(rating))
	}
	return Row(0, Pips(pips[:below]...), Small("|").Lines(1), Pips(pips[below:]...), SignedFigure(rating))
}
