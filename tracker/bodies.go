package tracker

import (
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/tracker/internal/rules"
)

// bodyPresent is Present for the Body of somebody aboard too.
func bodyPresent(set rules.Set, body *encounter.Combatant) bool {
	if body.Aboard() {
		return !rules.Away(body) && !body.Destroyed && !body.PersonOut(1)
	}
	return set.Present(body)
}

// peopleAboard has the Body of each named person aboard a ship who is still in the fight.
func peopleAboard(set rules.Set, c *encounter.Combatant) (bodies []*encounter.Combatant) {
	for i := range c.Ship.Crew {
		if c.Ship.Crew[i].Named() {
			if body := c.Body(i + 1); bodyPresent(set, body) {
				bodies = append(bodies, body)
			}
		}
	}
	return bodies
}

// ableBoarders has the side of each boarder who can still act.
func ableBoarders(e *encounter.Encounter) (sides []encounter.Side) {
	for i := range e.Combatants {
		c := &e.Combatants[i]
		for _, member := range c.Members {
			if c.IsBoarder(member.Number) && !c.PersonOut(member.Number) && rules.Boardable(c) {
				sides = append(sides, member.Side)
			}
		}
	}
	return sides
}

// canBeHitOn holds for both of a person's tracks, shown or not.
func canBeHitOn(body *encounter.Combatant, key fate.TrackKey) bool {
	return body.Track(key) != nil || (body.IsPerson() && key.Personal())
}

// trackHit is where a hit that is aimed at a track lands. A shield takes nobody out, so what it cannot hold goes on.
func trackHit(body *encounter.Combatant, key fate.TrackKey) fate.TrackKey {
	if spec := body.RuleSet().Track(key); spec != nil && body.Track(spec.Before) != nil {
		return spec.Before
	}
	return key
}

// showTrack gives a person a track that they have not needed so far. The physical one always comes first.
func showTrack(t edit, who encounter.Actor, key fate.TrackKey) {
	if !key.Personal() {
		return
	}
	c, body := t.Combatant(who.Who), t.Body(who)
	if body == nil || !body.IsPerson() || body.Track(key) != nil {
		return
	}
	tracks := &c.Tracks
	if body.Aboard() {
		tracks = &c.NoteMember(who.Crew).Tracks
	}
	for _, fresh := range body.Person.Tracks() {
		if body.Track(fresh.Key) == nil && (fresh.Key == key || fresh.Key == fate.Physical) {
			*tracks = append(*tracks, fresh)
		}
	}
}

// onBody runs change on a combatant, or on the Body of somebody aboard, which must exist.
func (t edit) onBody(who encounter.Actor, change func(*encounter.Combatant) error) error {
	if !knownActor(t.Encounter, who) || t.Vacant(who) {
		return errGone
	}
	return change(t.Body(who))
}

// crewOrBoarder is the combatant whose crew an actor is, or a boarder's own Body. It is nil for nobody.
func crewOrBoarder(e *encounter.Encounter, actor encounter.Actor) *encounter.Combatant {
	if e.IsBoarder(actor) {
		return e.Body(actor)
	}
	return e.Combatant(actor.Who)
}
