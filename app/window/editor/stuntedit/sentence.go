// Package stuntedit builds a stunt's effect as a sentence of words to tap, for ships and people alike.
package stuntedit

import (
	"encoding/json"
	"strings"

	"fyne.io/fyne/v2"

	"drydock/app/window/widgets"
	"drydock/builder"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// Owner is whose stunts are edited: a Ship's or a Person's.
type Owner struct {
	Ship   *ship.Ship
	Person *ship.Person
	// OnFoot is set for a Person who is on foot in a fight.
	OnFoot bool
}

// Person is the owner for somebody in the library.
func Person(p ship.Person) Owner { return Owner{Person: &p} }

// aboard has the names of weapons, ratings and tracks. For a person those are the usual ones.
func (o Owner) aboard() *ship.Ship {
	switch {
	case o.OnFoot:
		return &ship.Ship{Rules: ship.Opera}
	case o.Person != nil:
		return &ship.Ship{Rules: ship.Phased}
	}
	return o.Ship
}

// people are the person, or the ship's crew.
func (o Owner) people() (people []*ship.Person) {
	if o.Person != nil {
		return []*ship.Person{o.Person}
	}
	for i := range o.Ship.Crew {
		people = append(people, &o.Ship.Crew[i].Person)
	}
	return people
}

// Editor is one stunt's sentence. It keeps no state: build it anew whenever its Key changes.
type Editor struct {
	Surface fyne.Canvas
	Owner   Owner
	Stunt   ship.Stunt
	// Name tells its controls from those of other stunts: "stunt 2".
	Name string
	// OnChange hears of a new effect, or nil for none. Store it with Set.
	OnChange func(*ship.Effect)
}

// Set gives a stunt an effect, with which it starts unspent.
func Set(stunt *ship.Stunt, effect *ship.Effect) { stunt.Effect, stunt.Spent = effect, false }

// Key changes whenever Build would show or offer something else.
func (e Editor) Key() string {
	var offered []string
	if e.Stunt.Effect != nil {
		for _, word := range e.words() {
			offered = append(offered, word.label)
			for _, choice := range word.choices {
				offered = append(offered, choice.label)
			}
		}
	}
	key, _ := json.Marshal(struct { // plain data, which JSON can always hold
		Effect  *ship.Effect
		Offered []string
		Advice  string
	}{e.Stunt.Effect, offered, e.advice()})
	return string(key)
}

// sentences has a slot for each word that can be tapped.
var sentences = map[ship.Does]string{
	ship.AddsBonus:  "{does} {signed} to {action} with {with}",
	ship.AddsWeapon: "{does} by {amount} with {gun}",
	ship.AddsArmour: "{does} on {track} by {amount}",
	ship.SwapsSkill: "{does} {use} in place of {with} to {action}",
	ship.Rerolls:    "{does} to {action} with {with}",
}

// Build makes the controls.
func (e Editor) Build() fyne.CanvasObject {
	if e.Stunt.Effect == nil {
		start := word{label: "Give it an effect", name: "Effect of {stunt}", choices: e.kinds()}
		return widgets.Row(widgets.Gap, e.button(start), widgets.Grow(widgets.Small("With none, it stands beside the rolls as a reminder.")))
	}
	words, line := e.words(), widgets.Flow(widgets.Tight+2)
	for _, part := range strings.Fields(e.template()) {
		if slot, tappable := strings.CutPrefix(strings.TrimSuffix(part, "}"), "{"); tappable {
			line.Objects = append(line.Objects, e.button(words.called(slot)))
		} else {
			line.Objects = append(line.Objects, widgets.Height(widgets.Target(), widgets.Row(0, widgets.Body(part).Lines(1))))
		}
	}
	if advice := e.advice(); advice != "" {
		return widgets.Column(widgets.Tight, line, widgets.Callout(widgets.Warn, advice))
	}
	return line
}

// template also shows what a file has set that this kind of effect seldom needs, so that it can be put right.
func (e Editor) template() string {
	effect, sentence := e.Stunt.Effect, sentences[e.Stunt.Effect.Does]
	switch {
	case effect.Does == ship.AddsWeapon && effect.To != "" && effect.To != ship.ToAttack:
		sentence = phrase.Fill("{effect} to {action}", phrase.With{"effect": sentence})
	case effect.Does != ship.AddsWeapon && effect.Does != ship.AddsArmour && effect.Weapon != 0 && effect.With != "":
		sentence = phrase.Fill("{effect} on {gun}", phrase.With{"effect": sentence})
	}
	return phrase.Fill("{effect} {when} {limit} {cost}", phrase.With{"effect": sentence})
}

func (e Editor) advice() string {
	switch owner := e.Owner; {
	case owner.OnFoot:
		return builder.PersonStuntAdvice(*owner.Person, e.Stunt, ship.Opera.Set())
	case owner.Person != nil:
		return builder.PersonStuntAdvice(*owner.Person, e.Stunt, ship.RuleSets()...)
	default:
		return builder.StuntAdvice(owner.Ship, 0, e.Stunt)
	}
}

func (e Editor) button(w word) *widgets.Button {
	var button *widgets.Button
	button = widgets.NewButton(w.label, func() {
		if w.ask != nil {
			w.ask()
			return
		}
		items := make([]*fyne.MenuItem, len(w.choices))
		for i, choice := range w.choices {
			items[i] = fyne.NewMenuItem(choice.label, func() { e.OnChange(choice.effect) })
		}
		widgets.ShowMenu(button, items...)
	})
	return button.Named(phrase.Fill(w.name, phrase.With{"stunt": e.Name})).As(widgets.Outlined).ChosenIf(w.set).Lines(1)
}

func (e Editor) askWhen() {
	var dialog *widgets.Dialog
	field := widgets.NewField("among debris, at close range, fleeing…", e.Stunt.Effect.When, nil)
	problem := widgets.Small("The table judges this, and taps the stunt when it holds.")
	store := func(text string) {
		effect := e.with(func(effect *ship.Effect) { effect.When = strings.TrimSpace(text) })
		if err := effect.Validate(); err != nil {
			problem.Set(phrase.Sentence(err.Error()), widgets.Bad)
			return
		}
		field.Put(field.Value())
		dialog.Close()
		e.OnChange(effect)
	}
	field.OnSubmitted = func(string) { store(field.Value()) }
	dialog = widgets.ShowDialog(e.Surface, "Only when…", 440, widgets.Column(widgets.Gap, field, problem),
		widgets.NewButton("At any time", func() { store("") }).As(widgets.Outlined),
		widgets.NewButton("Done", func() { store(field.Value()) }).As(widgets.Primary))
	widgets.Focus(e.Surface, field)
}
