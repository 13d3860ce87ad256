package tracker

import (
	"errors"
	"slices"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/tracker/internal/rules"
)

// Accept settles the waiting roll, with the hit's absorption, as one step.
// With neither Way nor TakenOut, a hit is absorbed the suggested way, and takes the victim out if there is none.
type Accept struct {
	Way      *fate.Absorption
	TakenOut bool
	// Destroyed is the winner's word on a ship that goes out through Hull.
	Destroyed bool
}

func (c Accept) apply(t edit) error {
	roll := t.Roll
	if roll == nil {
		return errNoRoll
	}
	if roll.Waiting() > 0 {
		return errors.New("the dice have not all fallen")
	}
	if !t.Plain() {
		settleStunts(t)
	}
	effect := judge(t.Set, t.Encounter)
	firstMade, firstLine := t.LastID+1, 0
	var result *encounter.Result
	if !t.Quiet {
		result = tell(t, effect)
		firstLine = len(t.Log)
	}
	t.Roll = nil
	applyEffect(t, roll, &effect)
	var after aftermath
	if effect.Hit.Size > 0 {
		var err error
		if after, err = c.land(t, effect.Hit); err != nil {
			return err
		}
	}
	conclude(t, roll)
	if roll.InRun && !t.Quiet {
		t.Resumed = true
		t.recount(deedsOf(t.Encounter, roll.Action, effect, after)...)
	}
	if result != nil {
		keep(t, result, firstMade, firstLine)
	}
	return nil
}

// conclude uses up the actor's turn.
func conclude(t edit, roll *encounter.Roll) {
	if roll.Action.Kind == encounter.Fire {
		t.Combatant(roll.Action.Target).Spent.ShotAt++
	}
	if roll.Action.Kind != encounter.DirectHit {
		t.Set.Conclude(t.Edit, roll)
	}
}

// absorption is false where the victim is taken out. A squadron that chooses that goes as a whole.
func (c Accept) absorption(fall impact, sizes *fate.Sizes, free []fate.Severity) (way fate.Absorption, absorbed bool, err error) {
	switch {
	case fall.fatal() || c.TakenOut:
		return way, false, nil
	case c.Way == nil:
		way, absorbed = sizes.Suggest(fall.rest, fall.track, free)
		return way, absorbed, nil
	case !sizes.Holds(*c.Way, fall.rest, fall.track, free):
		return way, false, errors.New("that does not absorb the whole hit")
	}
	return *c.Way, true, nil
}

// aftermath is what a hit has cost its victim, beyond stress and consequences.
type aftermath struct {
	lost int
	out  bool
}

// land has the victim take a hit.
func (c Accept) land(t edit, hit rules.Hit) (aftermath, error) {
	victim, fall := t.Combatant(hit.Victim), impactOf(t.Encounter, hit)
	way, absorbed, err := c.absorption(fall, victim.RuleSet().Consequences, t.FreeSlots(victim))
	if err != nil {
		return aftermath{}, err
	}
	if c.TakenOut {
		fall.lost = victim.Ships() - 1
	}
	loseShips(t, victim, fall.lost)
	if fall.shielded > 0 {
		absorb(t, rules.Hit{Victim: hit.Victim, Track: fall.shield.Key}, fate.Absorption{Stress: fall.shielded})
	}
	if absorbed {
		absorb(t, hit, way)
	} else {
		takeOut(t, victim, hit.Track, c.Destroyed)
	}
	return aftermath{fall.lost, !absorbed}, nil
}

func judge(set rules.Set, e *encounter.Encounter) (effect rules.Effect) {
	if action := &e.Roll.Action; action.Kind == encounter.DirectHit {
		victim, track := e.Combatant(action.Target), action.Track
		if spec := victim.RuleSet().Track(track); spec != nil && victim.Track(spec.Before) != nil {
			track = spec.Before // a shield takes nobody out, so what it cannot hold goes on
		}
		effect.Hit = rules.Hit{Victim: action.Target, Track: track, Size: max(e.Roll.Shifts(), 1), By: rules.Foe(e, victim.Side)}
	} else {
		effect = set.Judge(e, e.Roll)
	}
	if !e.Plain() {
		rules.WeighHit(set, e, e.Roll, &effect)
	}
	return effect
}

func applyEffect(t edit, roll *encounter.Roll, effect *rules.Effect) {
	if c := t.Combatant(effect.Boost); c != nil {
		t.grant(rules.Grant{Invokes: 1, For: c.Side, Name: effect.BoostName, Kind: encounter.Situation, On: c.ID, Boost: true}, c)
	}
	if effect.Grant.Invokes > 0 {
		t.grant(effect.Grant, t.Combatant(roll.Action.Actor.Who))
	}
	if effect.Repair > 0 {
		t.Combatant(roll.Action.Actor.Who).Track(roll.Action.Track).Repair(effect.Repair)
	}
	if effect.MoveTo != 0 {
		t.Combatant(roll.Action.Actor.Who).Zone = effect.MoveTo
	}
}

// grant keeps what an unseen maker gains as unseen as they are.
func (t edit) grant(grant rules.Grant, maker *encounter.Combatant) {
	aspect := t.Aspect(grant.Existing)
	if aspect == nil {
		aspect = t.AddAspect(encounter.Aspect{Name: grant.Name, Kind: grant.Kind, On: grant.On, Boost: grant.Boost, Until: grant.Until})
		if rules.Unseen(maker) && aspect.On != maker.ID {
			aspect.Hidden, aspect.Maker = true, maker.ID
		}
	}
	aspect.Free = slices.Grow(aspect.Free, grant.Invokes)
	for range grant.Invokes {
		aspect.Free = append(aspect.Free, grant.For)
		if rules.Unseen(maker) && grant.Existing != 0 && grant.For == maker.Side {
			aspect.Covert = append(aspect.Covert, maker.ID)
		}
	}
}

func absorb(t edit, hit rules.Hit, way fate.Absorption) {
	victim := t.Combatant(hit.Victim)
	track := victim.Track(hit.Track)
	track.Mark(way.Stress)
	if way.Stress > 0 && !t.Quiet {
		t.Tell("{who} marks {stress}.", with{"who": t.who(victim.ID), "stress": rules.Figure(victim, stressLabel(*track, way.Stress))})
	}
	for _, slot := range way.Consequences {
		takeConsequence(t, victim, encounter.Aspect{Slot: slot, Track: hit.Track, Name: ConsequenceNames(hit.Track, slot)[0]}, hit.By)
	}
}

func takeConsequence(t edit, victim *encounter.Combatant, consequence encounter.Aspect, by encounter.Side) {
	consequence.Kind, consequence.On, consequence.Free = encounter.Consequence, victim.ID, []encounter.Side{by}
	taken := t.AddAspect(consequence)
	if !t.Quiet {
		values := with{"who": t.who(victim.ID), "slot": rules.Open(slotName(taken.Slot)), "aspect": t.aspect(taken)}
		plain := rules.Say("{who} takes a {slot} consequence, “{aspect}”.", values)
		values["side"] = t.holder(by)
		t.Record(rules.Say("{who} takes a {slot} consequence, “{aspect}”, with a free invoke for {side}.", values).Or(plain))
	}
}

func takeOut(t edit, victim *encounter.Combatant, track fate.TrackKey, destroyed bool) {
	victim.Track(track).Out = true
	if track == fate.Hull {
		victim.Destroyed = destroyed
	}
	if !t.Quiet {
		t.Tell("{who} is {out}.", with{"who": t.who(victim.ID), "out": outLabel(victim, track)})
	}
}

// keep records the result, with all that was logged from firstLine on and the aspects made from firstMade on.
func keep(t edit, result *encounter.Result, firstMade encounter.ID, firstLine int) {
	for _, line := range t.Log[firstLine:] {
		result.Summary += " " + line.Text
	}
	for _, line := range encounter.Recap(t.Log[firstLine:]) {
		result.PublicSummary += " " + line.Text
	}
	for _, aspect := range t.Aspects {
		if aspect.ID >= firstMade && aspect.Until == 0 {
			result.Made = append(result.Made, aspect.ID)
		}
	}
	t.Last = result
	if !unseenIn(t.Encounter, &result.Roll) {
		t.LastSeen = result
	}
}
