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

// Owner is whose stunts are edited: a ship's, or with Crew, counting from 1, those of one aboard it.
type Owner struct {
	Ship *ship.Ship
	Crew int
	// OnFoot is set where Ship is only that person.
	OnFoot bool
	// ashore is set where Ship only stands in for one.
	ashore bool
}

// Person is the owner for somebody who is on no ship.
func Person(p ship.Person) Owner {
	return Owner{Ship: &ship.Ship{Rules: ship.Phased, Crew: []ship.Crew{{Person: p}}}, Crew: 1, ashore: true}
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
func Set(stunt *ship.Stunt, effect *ship.Effect) { stunt.Acts, stunt.Spent = effect, false }

// Key changes whenever Build would show or offer something else.
func (e Editor) Key() string {
	var offered []string
	if e.Stunt.Acts != nil {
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
	}{e.Stunt.Acts, offered, e.advice()})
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
	if e.Stunt.Acts == nil {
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
	effect, sentence := e.Stunt.Acts, sentences[e.Stunt.Acts.Does]
	switch {
	case effect.Does == ship.AddsWeapon && effect.To != "" && effect.To != ship.ToAttack:
		sentence = phrase.Fill("{effect} to {action}", phrase.With{"effect": sentence})
	case effect.Does != ship.AddsWeapon && effect.Does != ship.AddsArmour && effect.Weapon != 0 && effect.With != "":
		sentence = phrase.Fill("{effect} on {gun}", phrase.With{"effect": sentence})
	}
	return phrase.Fill("{effect} {when} {limit} {cost}", phrase.With{"effect": sentence})
}

// advice judges somebody ashore by every rule set, since they may sign on to any ship.
func (e Editor) advice() (advice string) {
	if !e.Owner.ashore {
		return builder.StuntAdvice(e.Owner.Ship, e.Owner.Crew, e.Stunt)
	}
	for _, set := range ship.RuleSets() {
		carrier := ship.Ship{Rules: set.Key, Crew: e.Owner.Ship.Crew}
		if set.Weapons && e.Stunt.Acts != nil {
			carrier.Weapons = make([]ship.Weapon, min(max(e.Stunt.Acts.Weapon, 1), ship.MaxListLength))
		}
		if advice = builder.StuntAdvice(&carrier, 1, e.Stunt); advice == "" {
			break
		}
	}
	return advice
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
	field := widgets.NewField("among debris, at close range, fleeing…", e.Stunt.Acts.When, nil)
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
