package tracker

import (
	"slices"

	"drydock/data/encounter"
	"drydock/tracker/internal/rules"
)

// score changes the tally of an actor's combatant. The players' count follows unless either is veiled, or somebody unseen has a part in the roll.
func (t edit) score(actor encounter.Actor, change func(*encounter.Score)) {
	who, c := actor.Who, t.Combatant(actor.Who)
	if c == nil {
		return
	}
	veiled := rules.Veiled(c) || rules.Veiled(rules.MoreVeiled(c, actor.Crew))
	if c.IsBoarder(actor.Crew) { // what a boarder does counts for the ship that they came from, if there is one
		home := t.Combatant(t.Identity(actor).Who)
		if home == nil || home.ID == who {
			return
		}
		who, veiled = home.ID, veiled || rules.Veiled(home)
	}
	t.Tallies = slices.Clone(t.Tallies)
	at := slices.IndexFunc(t.Tallies, func(tally encounter.Tally) bool { return tally.Who == who })
	if at < 0 {
		at, t.Tallies = len(t.Tallies), append(t.Tallies, encounter.Tally{Who: who})
	}
	change(&t.Tallies[at].All)
	if !veiled && (t.Roll == nil || !unseenIn(t.Encounter, t.Roll)) {
		change(&t.Tallies[at].Seen)
	}
}

// tallyPoint counts a fate point that is spent for a combatant, from its people's own or from the GM's pool.
func tallyPoint(t edit, actor encounter.Actor) {
	if !t.Quiet {
		t.score(actor, func(score *encounter.Score) { score.Spent++ })
	}
}

// tallyRoll counts the waiting roll, and its hit if it has one.
func tallyRoll(t edit, hit rules.Hit) {
	for i := range t.Roll.Parties {
		party := &t.Roll.Parties[i]
		if total := party.Total(); party.Thrown {
			t.score(party.Actor, func(score *encounter.Score) {
				if score.Best == nil || total > *score.Best {
					score.Best = &total
				}
			})
		}
	}
	if hit.Size == 0 {
		return
	}
	t.score(hit.Victim, func(score *encounter.Score) { score.Taken++ })
	dealer := t.Roll.Roller(encounter.Acting)
	if dealer.Who == hit.Victim.Who && t.Roll.Action.Target != dealer.Who { // it came off worse in a contest
		dealer = t.Roll.Roller(encounter.Opposing)
	}
	if t.Roll.Action.Kind != encounter.DirectHit {
		t.score(dealer, func(score *encounter.Score) { score.Dealt++ })
	}
}

// ScoreOf is a combatant's tally, as far as the state has it.
func ScoreOf(e *encounter.Encounter, who encounter.ID) encounter.Score {
	for _, tally := range e.Tallies {
		if tally.Who == who {
			return tally.All
		}
	}
	return encounter.Score{}
}

// knownTallies has what the players saw of those who are not veiled.
func knownTallies(e *encounter.Encounter) (known []encounter.Tally) {
	for i := range e.Combatants {
		for _, tally := range e.Tallies {
			if c := &e.Combatants[i]; tally.Who == c.ID && !rules.Veiled(c) && tally.Seen != (encounter.Score{}) {
				known = append(known, encounter.Tally{Who: c.ID, All: tally.Seen})
			}
		}
	}
	return known
}
