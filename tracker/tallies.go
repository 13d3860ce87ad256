package tracker

import (
	"slices"

	"drydock/data/encounter"
	"drydock/tracker/internal/rules"
)

// score changes a combatant's tally. The players' count follows unless it is veiled, or somebody unseen has a part in the roll.
func (t edit) score(who encounter.ID, change func(*encounter.Score)) {
	c := t.Combatant(who)
	if c == nil {
		return
	}
	t.Tallies = slices.Clone(t.Tallies)
	at := slices.IndexFunc(t.Tallies, func(tally encounter.Tally) bool { return tally.Who == who })
	if at < 0 {
		at, t.Tallies = len(t.Tallies), append(t.Tallies, encounter.Tally{Who: who})
	}
	change(&t.Tallies[at].All)
	if !rules.Veiled(c) && (t.Roll == nil || !unseenIn(t.Encounter, t.Roll)) {
		change(&t.Tallies[at].Seen)
	}
}

// tallyPoint counts a fate point that is spent for a combatant, from its people's own or from the GM's pool.
func tallyPoint(t edit, who encounter.ID) {
	if !t.Quiet {
		t.score(who, func(score *encounter.Score) { score.Spent++ })
	}
}

// tallyRoll counts the waiting roll, and its hit if it has one.
func tallyRoll(t edit, hit rules.Hit) {
	for i := range t.Roll.Parties {
		party := &t.Roll.Parties[i]
		if total := party.Total(); party.Thrown {
			t.score(party.Actor.Who, func(score *encounter.Score) {
				if score.Best == nil || total > *score.Best {
					score.Best = &total
				}
			})
		}
	}
	if hit.Size == 0 {
		return
	}
	action, victim := t.Roll.Action, hit.Victim.Who
	t.score(victim, func(score *encounter.Score) { score.Taken++ })
	dealer := action.Actor.Who
	if dealer == victim { // it came off worse in a contest
		dealer = action.Target
	}
	if dealer != victim && action.Kind != encounter.DirectHit {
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
