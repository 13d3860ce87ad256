package tracker

import (
	"cmp"
	"fmt"
	"strings"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/tracker/internal/rules"
)

// Preview is what the waiting roll would do if it were accepted now.
type Preview struct {
	Title string
	// The rest is set once all dice have fallen.
	Outcome fate.Outcome
	Summary string
	// Alternative is what Trade would take instead, or "".
	Alternative string
	// Victim is who has a hit to absorb on Track, or 0.
	Victim encounter.ID
	Track  fate.TrackKey
	// Ways to absorb it, the suggested one first. With none, the victim is taken out.
	Ways []Way
}

// Way is an absorption with its wording: "1 Hull + mild".
type Way struct {
	fate.Absorption
	Label string
}

// PreviewOf describes the waiting roll, of which there must be one.
func PreviewOf(e *encounter.Encounter) Preview {
	preview := Preview{Title: title(e, e.Roll.Action)}
	if e.Roll.Waiting() > 0 {
		return preview
	}
	effect := judge(e)
	preview.Outcome, preview.Summary, preview.Alternative = effect.Outcome, describe(e, effect), effect.Alternative
	hit := effect.Hit
	if hit.Size == 0 {
		return preview
	}
	preview.Victim, preview.Track = hit.Victim, hit.Track
	if victim := e.Combatant(hit.Victim); !hit.Lethal {
		track := *victim.Track(hit.Track)
		for _, way := range fate.Ways(hit.Size, track, e.FreeSlots(victim)) {
			preview.Ways = append(preview.Ways, Way{way, wayLabel(track, way)})
		}
	}
	return preview
}

func title(e *encounter.Encounter, action encounter.Action) string {
	if action.Kind == encounter.DirectHit {
		return "The GM deals " + e.PlaceName(action.Target) + " a hit"
	}
	return setOf(e).Title(e, action)
}

func wayLabel(track fate.Track, way fate.Absorption) string {
	var parts []string
	if way.Stress > 0 {
		parts = append(parts, stressLabel(track, way.Stress))
	}
	for _, slot := range way.Consequences {
		parts = append(parts, string(slot))
	}
	return strings.Join(parts, " + ")
}

func stressLabel(track fate.Track, stress int) string {
	if track.Mode == fate.Boxes {
		return fmt.Sprintf("%s box %d", track.Key.Label(), stress)
	}
	return fmt.Sprintf("%d %s", stress, track.Key.Label())
}

// OutLabel says what being out through a track means: "out through Heat".
func OutLabel(c *encounter.Combatant, track fate.TrackKey) string {
	switch track {
	case fate.Physical:
		return "taken out"
	case fate.Hull:
		return "out through Hull: " + either(c.Destroyed, "destroyed", "disabled for good")
	default:
		return "out through " + track.Label()
	}
}

func holderName(side encounter.Side) string { return cmp.Or(string(side), "anybody") }

// describe words an effect as one sentence.
func describe(e *encounter.Encounter, effect rules.Effect) string {
	var parts []string
	action := e.Roll.Action
	if effect.Remark != "" {
		parts = append(parts, effect.Remark)
	}
	if hit := effect.Hit; hit.Size > 0 {
		parts = append(parts, fmt.Sprintf("a hit of %d on %s's %s%s", hit.Size, e.PlaceName(hit.Victim),
			either(hit.Track == fate.Physical, "stress", hit.Track.Label()), either(hit.Lethal, ", which at ship scale nothing absorbs", "")))
	}
	if effect.Grant.Invokes > 0 {
		parts = append(parts, describeGrant(e, effect.Grant))
	}
	if effect.Repair > 0 {
		track := e.Combatant(action.Actor.Who).Track(action.Track).Clone()
		cleared := track.Repair(effect.Repair)
		parts = append(parts, either(cleared > 0, fmt.Sprintf("it clears %d from %s", cleared, track.Key.Label()), "too little to clear a whole box"))
	}
	if c := e.Combatant(action.Actor.Who); effect.MoveTo != 0 && effect.MoveTo != c.Zone {
		parts = append(parts, "it reaches "+e.PlaceName(effect.MoveTo))
	}
	if effect.Boost != 0 {
		parts = append(parts, "a boost for "+e.PlaceName(effect.Boost))
	}
	sentence := strings.Join(parts, "; ") + "."
	if sentence[0] >= 'a' && sentence[0] <= 'z' {
		sentence = strings.ToUpper(sentence[:1]) + sentence[1:]
	}
	return sentence
}

func describeGrant(e *encounter.Encounter, grant rules.Grant) string {
	invokes := counted(grant.Invokes, "free invoke") + " for " + holderName(grant.For)
	if aspect := e.Aspect(grant.Existing); aspect != nil {
		return fmt.Sprintf("%s on “%s”", invokes, aspect.Name)
	}
	text := fmt.Sprintf("“%s” on %s, with %s", grant.Name, e.PlaceName(grant.On), invokes)
	if grant.Boost {
		text = fmt.Sprintf("a boost, “%s”", grant.Name)
	}
	if grant.Until != 0 {
		text += ", until the end of " + either(grant.Until == e.Round, "this round", "the next round")
	}
	return text
}

// tell logs the waiting roll with its arithmetic, and begins its result.
func (t table) tell(effect rules.Effect) *encounter.Result {
	roll := t.Roll
	result := &encounter.Result{
		Roll: roll.Clone(), Title: title(t.Encounter, roll.Action), Outcome: effect.Outcome, Summary: describe(t.Encounter, effect),
	}
	line := result.Title
	if roll.Parties[encounter.Acting].Rolls {
		line += ": " + arithmetic(&roll.Parties[encounter.Acting]) + " against " + arithmetic(&roll.Parties[encounter.Opposing])
	}
	t.Logf("%s. %s", line, strings.TrimSpace(roll.Warning+" "+result.Summary))
	return result
}

func arithmetic(party *encounter.Party) string {
	return fmt.Sprintf("%s (%s)", fate.Signed(party.Total()), party.Terms())
}
