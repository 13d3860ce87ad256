package stuntedit

import (
	"cmp"
	"slices"
	"strconv"

	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// word is a part of the sentence that can be tapped, for its choices or to be asked.
type word struct {
	slot, label string
	// name is its control's, with the {stunt}.
	name string
	// set is false while it says "any".
	set     bool
	choices []choice
	ask     func()
}

// choice is a word, and the whole effect that it would make.
type choice struct {
	label  string
	effect *ship.Effect
}

type words []word

func (all words) called(slot string) word {
	return all[slices.IndexFunc(all, func(w word) bool { return w.slot == slot })]
}

func (e Editor) with(change func(*ship.Effect)) *ship.Effect {
	effect := e.Stunt.Effect.Clone()
	change(effect)
	return effect
}

// options is a word whose choices are values of one of the effect's fields. The zero value is "any".
func options[T comparable](e Editor, slot, name string, field func(*ship.Effect) *T, values []T, label func(T) string) word {
	var none T
	now := *field(e.Stunt.Effect)
	w := word{slot: slot, name: name, label: label(now), set: now != none}
	for _, value := range values {
		w.choices = append(w.choices, choice{label(value), e.with(func(effect *ship.Effect) { *field(effect) = value })})
	}
	return w
}

func (e Editor) words() words {
	effect, set := e.Stunt.Effect, e.Owner.aboard().RuleSet()
	when := word{slot: "when", name: "Circumstance of {stunt}", label: "at any time", ask: e.askWhen}
	if circumstance := effect.Circumstance(); circumstance != "" {
		when.label, when.set = phrase.Fill("when {circumstance}", phrase.With{"circumstance": circumstance}), true
	}
	limits := ship.Limits()
	if effect.Does != ship.Rerolls {
		limits = slices.Insert(limits, 0, "")
	}
	limit := options(e, "limit", "Limit of {stunt}", func(e *ship.Effect) *ship.Limit { return &e.Limit }, limits, limitLabel)
	limit.label, limit.set = limitLabel(effect.Often()), effect.Often() != ""
	return words{
		{slot: "does", name: "Effect of {stunt}", label: verbs[effect.Does], set: true, choices: e.kinds()},
		e.amount("signed", fate.Signed, 1, 2, 3, 4, -1, -2), e.amount("amount", strconv.Itoa, 1, 2, 3, 4),
		options(e, "action", "Action of {stunt}", func(e *ship.Effect) *ship.Action { return &e.To },
			slices.Insert(ship.Actions(), 0, ""), func(to ship.Action) string { return cmp.Or(to.Label(), "do anything") }),
		e.rolledWith(), e.gun(),
		options(e, "use", "Skill of {stunt}", func(e *ship.Effect) *ship.Trait { return &e.Use },
			e.skills(), func(skill ship.Trait) string { return cmp.Or(set.TraitLabel(skill), "which skill?") }),
		e.track(), when, limit,
		options(e, "cost", "Cost of {stunt}", func(e *ship.Effect) *int { return &e.Cost },
			[]int{0, 1}, func(cost int) string { return [...]string{"for free", "for a fate point"}[min(max(cost, 0), 1)] }),
	}
}

func limitLabel(limit ship.Limit) string { return cmp.Or(limit.Label(), "without limit") }

var verbs = map[ship.Does]string{
	ship.AddsBonus: "Add", ship.AddsWeapon: "Hit harder", ship.AddsArmour: "Soften a hit", ship.SwapsSkill: "Use", ship.Rerolls: "Reroll",
}

// kinds keep the gates, and as much of the rest as the new kind has a word for.
func (e Editor) kinds() (choices []choice) {
	labels := map[ship.Does]string{
		ship.AddsBonus: "Add to a roll", ship.AddsWeapon: "Hit harder (weapon)", ship.AddsArmour: "Soften a hit (armour)",
		ship.SwapsSkill: "Use another skill", ship.Rerolls: "Reroll the dice",
	}
	was := cmp.Or(e.Stunt.Effect, &ship.Effect{})
	for _, does := range ship.EffectKinds() {
		effect := &ship.Effect{Does: does, When: was.When, Limit: was.Limit, Cost: was.Cost}
		if does == was.Does {
			effect = was.Clone()
		} else if does != ship.AddsWeapon && does != ship.AddsArmour {
			effect.To, effect.With, effect.Weapon = was.To, was.With, was.Weapon
			if does == ship.SwapsSkill {
				effect.Use = e.bestSkill("")
			}
			e.narrow(effect)
		}
		choices = append(choices, choice{labels[does], effect})
	}
	if e.Stunt.Effect != nil {
		choices = append(choices, choice{label: "No effect: narration only"})
	}
	return choices
}

func (e Editor) amount(slot string, label func(int) string, amounts ...int) word {
	w := word{slot: slot, name: "Amount of {stunt}", label: label(e.Stunt.Effect.Size()), set: true}
	for _, amount := range amounts {
		w.choices = append(w.choices, choice{label(amount), e.with(func(effect *ship.Effect) { effect.Amount = &amount })})
	}
	return w
}

// rolledWith offers a ship its ratings and weapons ahead of skills, and a person their skills.
func (e Editor) rolledWith() word {
	aboard, effect := e.Owner.aboard(), e.Stunt.Effect
	set := aboard.RuleSet()
	w := word{slot: "with", name: "What {stunt} covers", label: set.TraitLabel(effect.With), set: effect.With != "" || effect.Weapon != 0}
	anything := "anything"
	if effect.Does == ship.SwapsSkill {
		anything = "any skill"
	}
	if !w.set {
		w.label = anything
	} else if effect.With == "" {
		w.label = aboard.WeaponName(effect.Weapon)
	}
	add := func(label string, trait ship.Trait, weapon int) {
		w.choices = append(w.choices, choice{label, e.with(func(effect *ship.Effect) { effect.With, effect.Weapon = trait, weapon })})
	}
	add(anything, "", 0)
	if e.Owner.Person == nil {
		for _, spec := range set.Ratings {
			if effect.Does != ship.SwapsSkill {
				add(spec.Label, ship.Trait(spec.Key), 0)
			}
		}
		for i := range aboard.Weapons {
			add(aboard.WeaponName(i+1), "", i+1)
		}
	}
	for _, skill := range e.skills() {
		add(set.TraitLabel(skill), skill, 0)
	}
	return w
}

func (e Editor) gun() word {
	aboard, effect := e.Owner.aboard(), e.Stunt.Effect
	w := word{slot: "gun", name: "Weapon of {stunt}", label: "any weapon", set: effect.With != "" || effect.Weapon != 0}
	for number := range len(aboard.Weapons) + 1 {
		label := w.label
		if number > 0 {
			label = aboard.WeaponName(number)
		}
		w.choices = append(w.choices, choice{label, e.with(func(effect *ship.Effect) {
			if effect.Weapon = number; effect.Does == ship.AddsWeapon {
				effect.With = ""
			}
		})})
	}
	if effect.Weapon != 0 {
		w.label = aboard.WeaponName(effect.Weapon)
	} else if effect.With != "" {
		w.label = aboard.RuleSet().TraitLabel(effect.With)
	}
	return w
}

func (e Editor) track() word {
	set := e.Owner.aboard().RuleSet()
	tracks, usual := set.TrackKeys(), set.TrackLabel(fate.Hull)
	if e.Owner.Person != nil {
		tracks, usual = []fate.TrackKey{""}, "themselves, on foot"
	}
	w := options(e, "track", "Track of {stunt}", func(e *ship.Effect) *fate.TrackKey { return &e.Track },
		tracks, func(key fate.TrackKey) string { return cmp.Or(set.TrackLabel(key), usual) })
	w.set = true
	return w
}

// skills are those that the owner or its crew have, and then those that the rules roll.
func (e Editor) skills() (traits []ship.Trait) {
	aboard := e.Owner.aboard()
	var skills []ship.Skill
	for _, person := range e.Owner.people() {
		skills = append(skills, person.AllSkills()...)
	}
	skills = append(skills, aboard.RuleSet().Skills...)
	if e.Owner.Person != nil {
		skills = append(skills, ship.Notice, ship.Athletics)
	}
	for _, skill := range skills {
		if !slices.Contains(traits, ship.Trait(skill)) {
			traits = append(traits, ship.Trait(skill))
		}
	}
	return traits
}
