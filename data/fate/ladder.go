package fate

import "strconv"

const lowestRung = -2

var rungs = [...]string{
	"Terrible", "Poor", "Mediocre", "Average", "Fair", "Good",
	"Great", "Superb", "Fantastic", "Epic", "Legendary",
}

// Ladder is the word for a rating, or "" beyond the ladder's ends.
func Ladder(rating int) string {
	if i := rating - lowestRung; i >= 0 && i < len(rungs) {
		return rungs[i]
	}
	return ""
}

// Signed writes a number as Fate does: +2, 0, -1.
func Signed(n int) string {
	if n > 0 {
		return "+" + strconv.Itoa(n)
	}
	return strconv.Itoa(n)
}

// Rung writes a rating with its word, "+3 Good", or alone beyond the ladder.
func Rung(rating int) string {
	if word := Ladder(rating); word != "" {
		return Signed(rating) + " " + word
	}
	return Signed(rating)
}
