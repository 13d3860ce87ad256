package tracker

import (
	"slices"
	"strconv"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/tracker/internal/rules"
)

// The kinds of deed, which are stored.
const (
	linedUp   encounter.DeedKind = "attack-run"
	evaded    encounter.DeedKind = "evade"
	fled      encounter.DeedKind = "flee"
	escaped   encounter.DeedKind = "escape"
	jammed    encounter.DeedKind = "ew"
	heldOff   encounter.DeedKind = "ew-held-off"
	hitTarget encounter.DeedKind = "hit"
	missed    encounter.DeedKind = "miss"
	repaired  encounter.DeedKind = "repair"
	braced    encounter.DeedKind = "full-defence"
	passed    encounter.DeedKind = "pass"
	conceded  encounter.DeedKind = "concede"
	strained  encounter.DeedKind = "strain"
	thinned   encounter.DeedKind = "ships-lost"
	fell      encounter.DeedKind = "out"
)

// telling words one deed, one that failed, and {n} like ones of which {worked} did not fail and which come to {size} in all.
// Where manyOne is given, it is for several of which one worked.
type telling struct {
	one, failed, many, manyOne string
	// byName is set where several deeds of one combatant are told as one.
	byName bool
}

var tellings = map[encounter.DeedKind]telling{
	linedUp: {
		one: "{who} lines up an attack.", failed: "{who} fails to line up an attack.",
		many: "{worked} of {n} {side} line up an attack.", manyOne: "1 of {n} {side} lines up an attack.",
	},
	evaded: {
		one: "{who} takes evasive action.", failed: "{who} fails to evade.",
		many: "{worked} of {n} {side} take evasive action.", manyOne: "1 of {n} {side} takes evasive action.",
	},
	repaired: {
		one: "{who} makes a repair.", failed: "{who} fails at a repair.",
		many: "{worked} of {n} repairs work for {side}.", manyOne: "1 of {n} repairs works for {side}.",
	},
	fled:      {one: "{who} flees, with {target} in pursuit.", many: "{who} flee, with {target} in pursuit."},
	escaped:   {one: "{who} escapes.", many: "{who} escape."},
	jammed:    {one: "{who} hits {target} with EW, for {size}.", many: "{n} EW attacks hit {target}, for {size} in all."},
	heldOff:   {one: "{target} holds off EW from {who}.", many: "{target} holds off {n} EW attacks."},
	hitTarget: {one: "{who} hits {target} for {size}.", many: "{n} shots hit {target}, for {size} in all."},
	missed:    {one: "{who} misses {target}.", many: "{n} shots miss {target}."},
	braced:    {one: "{who} goes on full defence.", many: "{who} go on full defence.", byName: true},
	passed:    {one: "{who} passes.", many: "{who} pass.", byName: true},
	conceded:  {one: "{who} concedes.", many: "{who} concede."},
	strained:  {one: "{who} comes off worse, and takes a hit of {size}.", many: "{who} come off worse, and take hits of {size} in all.", byName: true},
	thinned:   {one: "{target} loses {ships}.", many: "{target} loses {ships}."},
	fell:      {one: "{who} is taken out.", many: "{who} are taken out.", byName: true},
}

func deedBy(e *encounter.Encounter, who encounter.ID, kind encounter.DeedKind) encounter.Deed {
	c := e.Combatant(who)
	return encounter.Deed{Kind: kind, Who: c.Name, Side: c.Side}
}

func idleDeed(e *encounter.Encounter, tactic rules.Tactic) encounter.Deed {
	if tactic.Concedes {
		return deedBy(e, tactic.Action.Actor.Who, conceded)
	}
	return deedBy(e, tactic.Action.Actor.Who, passed)
}

// deedsOf is what an action came to, once it is concluded.
func deedsOf(e *encounter.Encounter, action encounter.Action, effect rules.Effect, after aftermath) []encounter.Deed {
	hit, deed := effect.Hit, deedBy(e, action.Actor.Who, "")
	aimed := func(landed, spared encounter.DeedKind) {
		if deed.Kind, deed.Target = spared, e.PlaceName(action.Target); hit.Size > 0 && hit.Victim == action.Target {
			deed.Kind, deed.Size = landed, hit.Size
		}
	}
	switch action.Kind {
	case encounter.RunIn:
		deed.Kind, deed.Failed = linedUp, effect.Outcome == fate.Fail
	case encounter.Evade:
		deed.Kind, deed.Failed = evaded, effect.Outcome == fate.Fail
	case encounter.Repair:
		deed.Kind, deed.Failed = repaired, effect.Repair == 0
	case encounter.FullDefence:
		deed.Kind = braced
	case encounter.Fire:
		aimed(hitTarget, missed)
	case encounter.Jam:
		aimed(jammed, heldOff)
	case encounter.Flee:
		if deed.Kind = escaped; e.Combatant(action.Actor.Who).Left == "" {
			aimed(fled, fled)
		}
	}
	deeds := []encounter.Deed{deed}
	about := func(kind encounter.DeedKind, target string, size int) {
		deed := deedBy(e, hit.Victim, kind)
		deed.Target, deed.Size = target, size
		deeds = append(deeds, deed)
	}
	if hit.Size > 0 && (hit.Victim != action.Target || action.Kind == encounter.Flee) {
		about(strained, "", hit.Size)
	}
	if after.lost > 0 {
		about(thinned, e.PlaceName(hit.Victim), after.lost)
	}
	if after.out {
		about(fell, "", 0)
	}
	return deeds
}

// recount adds deeds to the run, and tells it anew.
func (t draft) recount(deeds ...encounter.Deed) {
	var run encounter.Run
	if t.Run != nil {
		run = *t.Run
	}
	run.Deeds = slices.Concat(run.Deeds, deeds)
	t.Run, t.Told = &run, tell(run.Deeds)
}

// tell folds the deeds of one kind and target, or with no target of one side, into a line where the first of them stood.
func tell(deeds []encounter.Deed) []string {
	var groups [][]encounter.Deed
	for _, deed := range deeds {
		at := slices.IndexFunc(groups, func(group []encounter.Deed) bool {
			return group[0].Kind == deed.Kind && group[0].Target == deed.Target && (deed.Target != "" || group[0].Side == deed.Side)
		})
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], deed)
	}
	lines := make([]string, len(groups))
	for i, group := range groups {
		lines[i] = tellAlike(group)
	}
	return lines
}

func tellAlike(deeds []encounter.Deed) string {
	var names []string
	worked, size := 0, 0
	for _, deed := range deeds {
		rules.Note(&names, deed.Who)
		if size += deed.Size; !deed.Failed {
			worked++
		}
	}
	first, words := deeds[0], tellings[deeds[0].Kind]
	message := words.many
	switch {
	case len(deeds) == 1 || (len(names) == 1 && words.byName):
		message = either(first.Failed, words.failed, words.one)
	case worked == 1:
		message = words.manyOne
	}
	return phrase.Fill(message, phrase.With{
		"who": phrase.List(names), "side": string(first.Side), "target": first.Target, "n": strconv.Itoa(len(deeds)),
		"worked": strconv.Itoa(worked), "size": strconv.Itoa(size), "ships": phrase.Counted(size, "{n} ship", "{n} ships"),
	})
}
