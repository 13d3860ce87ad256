package ship

import (
	"cmp"
	"slices"
	"strings"
)

// PlayedAspects are the aspects that play has given or taken away: a ship's own under 0, and its crew's under their ids.
// A player's file has no say over them, which tells them from those that the player has removed or reworded.
type PlayedAspects map[CrewID][]string

// Updated is the ship with the design of a player's file, under the file's rules, and with its own condition.
func (s Ship) Updated(file Ship, played PlayedAspects) Ship {
	file = file.Clone().WithCrewIDsOf(s).WithPicturesOf(s)
	next := s.Clone()
	next.Name, next.Picture, next.Drawing = file.Name, file.Picture, cmp.Or(file.Drawing, s.Drawing)
	next.Rules, next.House, next.Level, next.Grant = file.Rules, file.House, file.Level, cmp.Or(file.Grant, s.Grant)
	next.Ratings, next.Weapons, next.Slots, next.Stunts = file.Ratings, file.Weapons, file.Slots, SpentLike(file.Stunts, s.Stunts)
	next.Recurring, next.Tags = s.Recurring || file.Recurring, append(next.Tags, without(file.Tags, s.Tags)...)
	next.Aspects, next.HiddenAspects = updatedAspects(s.Condition(), file.Condition(), played[0])
	next.Notes, next.GMNotes = file.Notes, withDroppedNotes(cmp.Or(s.GMNotes, file.GMNotes), s.Notes, file.Notes)
	next.Crew = file.Crew
	for i, id := range file.CrewIDs() {
		member, was := &next.Crew[i], s.Member(id)
		if was == nil || was.Vacant || member.Vacant || (was.ID != "" && was.ID != member.ID) {
			continue
		}
		member.Notes = cmp.Or(member.Notes, was.Notes) // a handout has no notes on the crew
		member.Person = was.Updated(member.Person, played[id])
	}
	return next.Normalised()
}

// Updated is the person with the design of a player's file, and with their own condition.
func (p Person) Updated(file Person, played []string) Person {
	file = file.Clone()
	next := p.Clone()
	next.ID, next.Name, next.Picture = file.ID, file.Name, cmp.Or(file.Picture, p.Picture)
	next.Player, next.PlayedBy, next.Refresh = file.Player, cmp.Or(file.PlayedBy, p.PlayedBy), file.Refresh
	next.Skills, next.OtherSkills, next.Slots, next.Stunts = file.Skills, file.OtherSkills, file.Slots, SpentLike(file.Stunts, p.Stunts)
	next.Aspects, next.HiddenAspects = updatedAspects(p.Condition(), file.Condition(), played)
	next.Notes, next.GMNotes = file.Notes, withDroppedNotes(cmp.Or(p.GMNotes, file.GMNotes), p.Notes, file.Notes)
	return next
}

// updatedAspects are the file's, but for those that are secret or that play has decided. Those stay as they are known, in their places.
func updatedAspects(known, file Condition, played []string) (aspects, hidden []string) {
	aspects = without(file.Aspects, without(played, known.Aspects))
	for place, aspect := range known.Aspects {
		if !slices.Contains(played, aspect) && !slices.Contains(known.HiddenAspects, aspect) {
			continue
		}
		if at := slices.IndexFunc(aspects, func(other string) bool { return sameWords(other, aspect) }); at >= 0 {
			aspects[at] = aspect
		} else {
			aspects = slices.Insert(aspects, min(place, len(aspects)), aspect)
		}
	}
	known.Aspects, known.HiddenAspects = aspects, slices.Concat(known.HiddenAspects, without(file.HiddenAspects, known.Aspects))
	return aspects, known.Hidden()
}

func sameWords(a, b string) bool {
	return slices.Equal(strings.Fields(Fold(a)), strings.Fields(Fold(b)))
}

// withDroppedNotes adds to the GM's notes each line of the old notes that neither they nor the new ones have.
func withDroppedNotes(gmNotes, oldNotes, newNotes string) string {
	var dropped []string
	for line := range strings.SplitSeq(oldNotes, "\n") {
		if words := strings.TrimSpace(line); !strings.Contains(newNotes, words) && !strings.Contains(gmNotes, words) {
			dropped = append(dropped, line)
		}
	}
	if len(dropped) > 0 && gmNotes != "" {
		gmNotes += "\n\n"
	}
	return gmNotes + strings.Join(dropped, "\n")
}

// AspectsPlayed are those that the players know in one of two conditions, and not in the other.
func AspectsPlayed(from, to Condition) []string {
	before, after := without(from.Aspects, from.HiddenAspects), without(to.Aspects, to.HiddenAspects)
	return slices.Concat(without(before, after), without(after, before))
}
