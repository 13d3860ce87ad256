package fate

// Odds counts, out of Of equally likely throws, those that end in each outcome.
type Odds struct {
	Fail, Tie, Success, Style, Of int
}

// OddsOf counts the outcomes of a roll that leads by lead before any dice.
// Throws is how many sets of four dice are still to fall: 0, 1 or 2.
// The dice are symmetrical, so it does not matter whose they are.
func OddsOf(lead, throws int) Odds {
	dice := len(Dice{}) * throws
	ways := []int{1}
	for range dice {
		next := make([]int, len(ways)+2)
		for sum, count := range ways {
			next[sum] += count
			next[sum+1] += count
			next[sum+2] += count
		}
		ways = next
	}
	var odds Odds
	for i, count := range ways {
		odds.Of += count
		switch OutcomeOf(lead + i - dice) {
		case Fail:
			odds.Fail += count
		case Tie:
			odds.Tie += count
		case Success:
			odds.Success += count
		case Style:
			odds.Style += count
		}
	}
	return odds
}
