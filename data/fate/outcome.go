package fate

// Outcome is one of the four ways in which a roll can end.
type Outcome string

// The outcomes, from worst to best.
const (
	Fail    Outcome = "fail"
	Tie     Outcome = "tie"
	Success Outcome = "success"
	Style   Outcome = "style"
)

// InvokeBonus is what an invoke adds, unless it is spent on a reroll.
const InvokeBonus = 2

// Refresh is the fate points that a player character usually starts with.
const Refresh = 3

// OutcomeOf grades shifts: the roller's total minus the opposition.
func OutcomeOf(shifts int) Outcome {
	switch {
	case shifts < 0:
		return Fail
	case shifts == 0:
		return Tie
	case shifts < 3:
		return Success
	}
	return Style
}
