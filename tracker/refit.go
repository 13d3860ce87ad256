package tracker

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
)

// Refit brings in what has happened to a recurring ship in the library since it joined, as when an encounter is
// prepared before the one ahead of it is played: its design, looks, crew, damage and fate points. Harm taken here stays.
type Refit struct {
	Who  encounter.ID
	Ship ship.Ship
}

// Due reports whether the refit would change anything.
func (c Refit) Due(e *encounter.Encounter) bool {
	who := e.Combatant(c.Who)
	if who == nil || who.Joined == nil || e.Ending != nil || !c.Ship.Recurring || c.Ship.Rules != e.Rules {
		return false
	}
	return !who.Joined.Same(encounter.CarryOf(c.Ship)) || c.redesigns(who) || c.repaints(who)
}

func (c Refit) repaints(who *encounter.Combatant) bool {
	return c.Ship.Picture.Key() != who.Ship.Picture.Key() || c.Ship.Drawing != who.Ship.Drawing
}

// redesigns takes a ship that joined under version 1, which kept no digest, to have been built as it now is.
func (c Refit) redesigns(who *encounter.Combatant) bool {
	return designDigest(c.Ship) != cmp.Or(who.Design, designDigest(who.Ship))
}

// designDigest covers all that counts in play, and nothing that encounters carry over.
func designDigest(s ship.Ship) string {
	s.Damage = ship.Damage{} // first, so that hidden consequences are not listed
	s = s.Normalised().WithoutCrewIDs().WithoutPictures()
	s.Drawing, s.GMNotes = "", ""
	s.ID, s.Name, s.Tags, s.Notes = "", "", nil, ""
	for i := range s.Crew {
		s.Crew[i].FatePoints, s.Crew[i].Notes, s.Crew[i].GMNotes, s.Crew[i].Damage = 0, "", "", ship.Damage{}
	}
	for _, stunt := range s.AllStunts() {
		stunt.Spent = false
	}
	document, _ := json.Marshal(s) // a ship holds nothing that JSON cannot
	sum := sha256.Sum256(document)
	return hex.EncodeToString(sum[:8])
}

func (c Refit) apply(t edit) error {
	return t.on(c.Who, func(who *encounter.Combatant) error {
		c.Ship = c.Ship.Normalised()
		if who.IsPerson() || !who.Ship.Recurring || who.Ship.ID != c.Ship.ID || c.Ship.Rules != t.Rules {
			return errGone
		}
		if err := c.Ship.Validate(); err != nil {
			return err
		}
		who.Ship = t.ShipInPlay(who)
		seatPeople := t.followCrew(who, c.Ship)
		here, merged := carryOf(t.Encounter, who), c.Ship.Clone()
		here.Apply(&merged)
		var news ship.Damage
		for _, slot := range fate.Slots() {
			if !merged.Damage.SameIn(here.Damage, slot) {
				merged.HiddenAspects = t.replaceConsequence(t.Consequence(who.ID, slot), merged.Damage.Consequence(slot), merged.HiddenAspects)
				news.Set(slot, merged.Damage.Consequence(slot), merged.Damage.IsRecovering(slot))
			}
		}
		t.bringConsequences(who.ID, news, merged.HiddenAspects)
		message := "{who} has its damage and fate points from the library. All else is as it was."
		if c.repaints(who) {
			who.Ship.Picture, who.Ship.Drawing = c.Ship.Picture, c.Ship.Drawing
			message = "{who} has its looks, damage and fate points from the library. All else is as it was."
		}
		if c.redesigns(who) {
			t.rebuild(who, merged)
			message = "{who} has its design, crew, damage and fate points from the library. Its name and stress are as they were."
		}
		encounter.CarryOf(merged).Apply(&who.Ship)
		seatPeople()
		who.Joined, who.Design = new(encounter.CarryOf(c.Ship)), designDigest(c.Ship)
		who.Ship.Damage, who.Track(fate.Hull).Out = who.Joined.Damage, merged.Damage.Wrecked
		t.bringOwnAspects(who)
		t.hideAsListed(who)
		t.dropStaleRoll(who.ID)
		t.tellGM(message, with{"who": t.who(who.ID)})
		return who.Ship.Validate()
	})
}

// replaceConsequence takes away the old one, if there is one. Where that was hidden, it adds the new name to the hidden aspects.
func (t edit) replaceConsequence(old *encounter.Aspect, name string, hiddenAspects []string) []string {
	if old == nil {
		return hiddenAspects
	}
	if old.Hidden {
		hiddenAspects = ship.MarkHidden(hiddenAspects, name, true)
	}
	t.RemoveAspect(old.ID)
	return hiddenAspects
}

func (t edit) rebuild(who *encounter.Combatant, design ship.Ship) {
	old := who.Ship
	who.Ship = design.Clone()
	who.Ship.Name, who.Ship.Crew = old.Name, crewInPlace(old, design)
	followTracks(who, old.Tracks(t.Options), who.Ship.Tracks(t.Options))
	t.Aspects = slices.DeleteFunc(t.Aspects, func(aspect encounter.Aspect) bool {
		return aspect.Owner() == encounter.Actor{Who: who.ID} && aspect.Kind == encounter.Permanent &&
			slices.Contains(old.Aspects, aspect.Name) && !slices.Contains(design.Aspects, aspect.Name)
	})
	for _, name := range design.WrittenAspects() {
		if !slices.Contains(old.Aspects, name) {
			t.AddAspect(encounter.Aspect{Name: name, Kind: encounter.Permanent, On: who.ID})
		}
	}
	gone := func(actor encounter.Actor) bool {
		return actor.Who == who.ID && t.Vacant(actor)
	}
	t.Owed = slices.DeleteFunc(t.Owed, gone)
	if t.HandedTo.Who == who.ID && !slices.Contains(t.Set.Order(t.Encounter), t.HandedTo) {
		t.HandedTo = encounter.Actor{}
	}
}

// crewInPlace is the design's crew, with each who was aboard already at their old place in the list,
// since turns and debts know them by that. One who has left leaves an empty entry.
func crewInPlace(old, design ship.Ship) []ship.Crew {
	oldIDs := old.CrewIDs()
	crew := make([]ship.Crew, len(old.Crew))
	for i, id := range oldIDs {
		crew[i] = ship.Crew{CrewID: id, Vacant: true}
	}
	for i, id := range design.CrewIDs() {
		member := design.Crew[i]
		member.CrewID = id
		if at := slices.Index(oldIDs, id); at >= 0 {
			crew[at] = member
		} else {
			crew = append(crew, member)
		}
	}
	return crew
}

// followTracks changes each track by as much as the design's has changed, so that lengths set by hand carry over.
// Other house rules may also bring tracks, or take them away.
func followTracks(who *encounter.Combatant, before, after []fate.Track) {
	if who.IsPerson() {
		return
	}
	for i := range after {
		fresh := &after[i]
		at := slices.IndexFunc(before, func(old fate.Track) bool { return old.Key == fresh.Key })
		if track := who.Track(fresh.Key); track != nil && at >= 0 {
			resize(track, max(len(track.Marked)+len(fresh.Marked)-len(before[at].Marked), 0))
			fresh.Marked, fresh.Out = track.Marked, track.Out
		}
	}
	who.Tracks = after
}
