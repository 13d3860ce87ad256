package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestARecurringShipShowsItsPartOfTheLog(t *testing.T) {
	r := start(t, example(t, "mule"))
	assert.NotContains(t, r.Text(), "ship's log")
	r.Tap("Recurring", "In the ship's log")
	r.Sees("Mule in the ship's log", "Nothing yet.")
}
