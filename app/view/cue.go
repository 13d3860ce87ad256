package view

import (
	"slices"

	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/tracker"
)

// Cue is whose turn it is, in the one line that a seat must not miss.
type Cue struct {
	Title string
	// Next tells a player who is not up when they will be.
	Next string
	// Yours is set while the table waits for this seat.
	Yours bool
}

// cue calls a player who has a compel to answer, unless it has more for them to do.
func (b turnBuilder) cue(v *View) Cue {
	cue := b.turnCue(v)
	if !cue.Yours && !b.seat.GM && slices.ContainsFunc(v.Compels, func(compel Compel) bool { return compel.Accept != nil }) {
		cue.Title, cue.Yours = "You are compelled", true
	}
	return cue
}

func (b turnBuilder) turnCue(v *View) Cue {
	switch {
	case v.Ending != nil:
		return Cue{Title: "The encounter is over"}
	case v.Roll != nil:
		return b.rollCue(v.Roll)
	}
	cue := Cue{Title: "Between turns", Next: b.nextTurn()}
	if up := b.turn.Up; up.Who != 0 {
		cue.Title = phrase.Fill("{who} is up", phrase.With{"who": b.e.ActorName(up)})
	}
	switch choices := v.Choices; {
	case choices == nil:
	case choices.Waiting != "":
		cue.Title = phrase.Fill("{up}: {waiting}", phrase.With{"up": b.e.ActorName(b.turn.Up), "waiting": choices.Waiting})
	case b.seat.GM:
		cue.Yours = true
	default:
		return Cue{Title: b.calling("Your turn, {who}", choices.due...), Yours: true}
	}
	return cue
}

func (b turnBuilder) rollCue(roll *Roll) Cue {
	own, _ := b.onWaiting().awaited()
	var rollers []encounter.Actor
	for _, role := range own {
		rollers = append(rollers, b.whole.Roll.Roller(role))
	}
	switch outcome := roll.Outcome; {
	case len(own) > 0 && outcome == nil:
		return Cue{Title: b.calling("Your roll, {who}", rollers...), Yours: true}
	case outcome != nil && (outcome.Stand != nil || (len(outcome.Accept) > 0 && roll.Waiting == "")):
		return Cue{Title: b.calling("Your call, {who}", rollers...), Yours: true}
	case roll.Waiting != "":
		return Cue{Title: roll.Waiting}
	}
	return Cue{Title: "A roll is under way"}
}

// calling addresses those of the seat's characters who act for some actors, or else all of them.
func (b turnBuilder) calling(message string, actors ...encounter.Actor) string {
	var names []string
	for _, character := range b.seat.Characters {
		if len(actors) == 0 || slices.ContainsFunc(actors, func(actor encounter.Actor) bool { return Player(character).actsFor(b.whole, actor) }) {
			names = append(names, PurseName(b.e, character))
		}
	}
	if b.seat.GM {
		names = []string{"GM"}
	}
	return phrase.Fill(message, phrase.With{"who": phrase.List(names)})
}

// dueFrom is who would roll for the main actions of whoever is up. Where turns are a person's, it is that person.
func dueFrom(up encounter.Actor, offers []tracker.Offer) (due []encounter.Actor) {
	for _, offer := range offers {
		if up.Crew != 0 || offer.Bonus == nil || offer.Refusal != "" {
			continue
		}
		for _, choice := range append(slices.Clip(offer.Choices), offer) {
			if roll := choice.Roll; roll != nil && !slices.Contains(due, roll.Parties[encounter.Acting].Actor) {
				due = append(due, roll.Parties[encounter.Acting].Actor)
			}
		}
	}
	if len(due) == 0 {
		return []encounter.Actor{up}
	}
	return due
}

func (b turnBuilder) nextTurn() string {
	own := func(seat tracker.Seat) bool {
		return b.seat.aboard(seat.Actor.Who) && b.seat.actsFor(b.e, seat.Actor)
	}
	toGo := slices.IndexFunc(b.turn.Order, func(seat tracker.Seat) bool { return own(seat) && !seat.Done })
	switch {
	case b.seat.GM || len(b.seat.Characters) == 0:
		return ""
	case !slices.ContainsFunc(b.turn.Order, own):
		return "You are out of the fight."
	case len(b.turn.Phases) > 0:
		return b.nextPhase(toGo)
	case toGo >= 0:
		return "You are still to go in this exchange."
	}
	return "You go again in the next exchange."
}

// nextPhase looks for the seat's posts, from this phase on. ToGo is its ship's place in the order, or -1 once that is done.
func (b turnBuilder) nextPhase(toGo int) string {
	phases := b.turn.Phases
	now := slices.IndexFunc(phases, func(phase tracker.Phase) bool { return phase.Key == b.e.Phase })
	for ahead := range len(phases) + 1 {
		phase := phases[(now+ahead)%len(phases)]
		works := slices.ContainsFunc(b.seat.Characters, func(character encounter.Actor) bool {
			member := b.e.Crew(character)
			return member != nil && member.Post == phase.Post
		})
		switch {
		case !works || (ahead == 0 && toGo < 0):
		case ahead == 0:
			before := slices.DeleteFunc(slices.Clone(b.turn.Order[:toGo]), func(seat tracker.Seat) bool { return seat.Done })
			return phrase.Counted(max(len(before), 1), "You are next.", "You are up after {n} more ships.")
		case now+ahead < len(phases):
			return phrase.Fill("You are next in {phase}.", phrase.With{"phase": phase.Label})
		default:
			return phrase.Fill("You are next in {phase}, in the next round.", phrase.With{"phase": phase.Label})
		}
	}
	return ""
}
