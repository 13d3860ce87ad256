package editor

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"drydock/app/window/widgets"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// textKind is one of the kinds of text that a ship has.
type textKind int

const (
	shipName textKind = iota
	aspectText
	weaponName
	stuntName
	stuntText
	crewName
	consequenceName
	tagList
	notesText
	gmNotesText
	playerName
)

// fieldKey tells the editor's fields apart. Index is the entry's place in its list.
type fieldKey struct {
	kind  textKind
	index int
}

var nameField = fieldKey{kind: shipName}

// refusal is text that could not be stored. It is shown in its field for as long as the ship has the text
// that it was typed over, and is kept in any case until the user mends or discards it.
type refusal struct {
	shipID              string
	field               fieldKey
	over, typed         string
	whereabouts, reason string
}

// Unsaved is the text that would be lost with the screen.
func (b *bench) Unsaved() []widgets.Unsaved {
	var texts []widgets.Unsaved
	for _, refused := range b.refused {
		if strings.TrimSpace(refused.typed) != "" {
			texts = append(texts, widgets.Unsaved{Where: refused.whereabouts, Text: refused.typed})
		}
	}
	return texts
}

// typing ties a field to a text of the ship.
type typing struct {
	form  *form
	key   fieldKey
	field *widgets.Field
	// box is the field, and the reason under it.
	box *fyne.Container
	get func(*ship.Ship) string
	set func(*ship.Ship, string)
	// mergeKey makes one undo step of all that is typed until the cursor leaves.
	mergeKey string
}

// line is text in a one-line field.
func (f *form) line(key fieldKey, placeholder string, get func(*ship.Ship) string, set func(*ship.Ship, string)) *fyne.Container {
	return f.text(key, widgets.NewField(placeholder, get(f.ship()), nil), get, set)
}

// text stores each keystroke in a field. What the ship cannot hold stays in the field, over the reason.
func (f *form) text(key fieldKey, field *widgets.Field, get func(*ship.Ship) string, set func(*ship.Ship, string)) *fyne.Container {
	t := &typing{form: f, key: key, field: field, get: get, set: set}
	f.bench.fields[key] = t
	field.OnChanged, field.OnBlur = func(string) { t.typed(field.Value()) }, t.left
	f.follow(t.show)
	t.box = widgets.Column(widgets.Tight, field, f.when(func() bool { return t.refusal() != nil }, func(f *form) fyne.CanvasObject {
		reason := f.callout(widgets.Bad, func() string {
			return phrase.Fill("Not saved yet: {reason}.", phrase.With{"reason": t.refusal().reason})
		})
		return widgets.Row(widgets.Tight, widgets.Grow(reason), widgets.NewButton("Discard", t.discard).As(widgets.Outlined))
	}))
	return t.box
}

func (t *typing) refusal() *refusal {
	for _, refused := range t.form.bench.refused {
		if design := t.form.ship(); refused.field == t.key && refused.shipID == design.ID && refused.over == t.get(design) {
			return refused
		}
	}
	return nil
}

func (t *typing) forgetRefusal() {
	bench, own := t.form.bench, t.refusal()
	bench.refused = slices.DeleteFunc(bench.refused, func(refused *refusal) bool { return refused == own })
}

func (t *typing) discard() {
	t.forgetRefusal()
	t.mergeKey = ""
	t.form.bench.redraw()
}

func (t *typing) withText(text string) ship.Ship {
	return t.form.bench.edited(func(s *ship.Ship) { t.set(s, text) })
}

func (t *typing) typed(text string) {
	if !t.form.live() {
		return
	}
	t.forgetRefusal()
	bench, design, edited := t.form.bench, t.form.ship(), t.withText(text)
	if err := bench.keeper.check(edited); err != nil {
		bench.refused = append(bench.refused, &refusal{
			shipID: design.ID, field: t.key, over: t.get(design), typed: text, reason: err.Error(),
			whereabouts: phrase.Fill("{ship}: {field}", phrase.With{"ship": widgets.Shorten(design.Name, 40), "field": t.field.PlaceHolder}),
		})
		bench.redraw()
		bench.editor.Reveal(t.box)
		return
	}
	if t.mergeKey == "" {
		t.mergeKey = fmt.Sprint(t.key, bench.open.Revision)
	}
	bench.keeper.save(edited, t.mergeKey)
}

// left ends the undo step. A name that was rubbed out comes back, since there is nothing in it to lose.
func (t *typing) left() {
	t.mergeKey = ""
	if !t.form.live() {
		return
	}
	if refused := t.refusal(); refused != nil && strings.TrimSpace(refused.typed) == "" {
		t.discard()
	}
}

func (t *typing) show() {
	if refused := t.refusal(); refused != nil {
		t.field.Put(refused.typed)
		return
	}
	stored := t.get(t.form.ship())
	// What is being typed may be another spelling of what is stored, such as tags that end in a comma.
	if t.mergeKey == "" || t.get(new(t.withText(t.field.Value()))) != stored {
		t.field.Put(stored)
	}
}
