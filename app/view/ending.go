package view

import (
	"strings"

	"drydock/data/phrase"
	"drydock/tracker"
)

// End is the offer to end a fight that is decided.
type End struct {
	Move
	Detail string
}

func (b turnBuilder) end() *End {
	if !b.seat.GM || !tracker.Decided(b.e) {
		return nil
	}
	sentences := []string{"Nobody is left able to act."}
	if victor, _ := tracker.Victor(b.e); victor != "" {
		sentences[0] = phrase.Fill("Only {side} can still act.", phrase.With{"side": string(victor)})
	}
	var reserves []string
	for _, id := range tracker.Reserves(b.e) {
		reserves = append(reserves, b.e.PlaceName(id))
	}
	if len(reserves) > 0 {
		sentences = append(sentences, phrase.Fill("Still in reserve: {names}.", phrase.With{"names": phrase.List(reserves)}))
	}
	return &End{*b.command("End the encounter", tracker.End{}), strings.Join(sentences, " ")}
}

// Ending is the summary of an encounter that is over, with its verdict first.
type Ending struct {
	Lines   []string
	Tallies []Tally
}

func (b turnBuilder) ending() *Ending {
	ending := &Ending{Tallies: talliesOf(b.e)}
	for _, entry := range b.e.Ending.Summary {
		ending.Lines = append(ending.Lines, entry.Text)
	}
	return ending
}
