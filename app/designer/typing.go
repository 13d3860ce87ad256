package designer

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"drydock/app/kit"
	"drydock/data/ship"
)

// fieldID names one field of one ship.
type fieldID struct{ ship, placeholder string }

// refusal is text that could not be stored, the stored text that it was typed over, and why.
type refusal struct{ typed, over, reason string }

// typing ties a field to a text of the ship.
type typing struct {
	form  *form
	field *kit.Field
	get   func(*ship.Ship) string
	set   func(*ship.Ship, string)
	// mergeKey makes one undo step of all that is typed until the cursor leaves.
	mergeKey string
}

// line is a one-line field, whose placeholder must be its own within the editor. For a text that is longer
// than any name it becomes an area, though never under the cursor.
func (f *form) line(placeholder string, get func(*ship.Ship) string, set func(*ship.Ship, string)) *fyne.Container {
	var field *kit.Field
	return part(f, func() bool {
		if field != nil && f.screen.canvas().Focused() == field {
			return field.MultiLine
		}
		return utf8.RuneCountInString(get(f.ship())) > ship.MaxNameLength
	}, func(f *form, long bool) fyne.CanvasObject {
		if long {
			field = kit.NewArea(placeholder, get(f.ship()), 3, nil)
		} else {
			field = kit.NewField(placeholder, get(f.ship()), nil)
		}
		return f.text(field, get, set)
	})
}

// text stores each keystroke in a field. What the ship cannot hold stays in the field, over the reason.
func (f *form) text(field *kit.Field, get func(*ship.Ship) string, set func(*ship.Ship, string)) *fyne.Container {
	t := &typing{form: f, field: field, get: get, set: set}
	field.OnChanged, field.OnBlur = func(string) { t.typed(field.Value()) }, t.left
	f.follow(t.show)
	reason := part(f, func() string { return f.screen.refused[t.id()].reason }, func(_ *form, reason string) fyne.CanvasObject {
		if reason == "" {
			return nil
		}
		return kit.Callout(kit.Bad, "Not saved yet: "+reason+".")
	})
	return kit.Column(kit.Tight, field, reason)
}

func (t *typing) id() fieldID { return fieldID{t.form.ship().ID, t.field.PlaceHolder} }

func (t *typing) withText(text string) ship.Ship {
	return t.form.screen.edited(func(s *ship.Ship) { t.set(s, text) })
}

func (t *typing) typed(text string) {
	if !t.form.live() {
		return
	}
	screen, edited := t.form.screen, t.withText(text)
	if err := edited.Validate(); err != nil {
		screen.refused[t.id()] = refusal{typed: text, over: t.get(t.form.ship()), reason: err.Error()}
		screen.redraw()
		return
	}
	delete(screen.refused, t.id())
	if t.mergeKey == "" {
		t.mergeKey = fmt.Sprint(t.field.PlaceHolder, " from ", screen.open.Revision)
	}
	screen.save(edited, t.mergeKey)
}

// left ends the undo step. A name that was rubbed out comes back, since there is nothing in it to lose.
func (t *typing) left() {
	t.mergeKey = ""
	screen := t.form.screen
	if refused, is := screen.refused[t.id()]; is && t.form.live() && strings.TrimSpace(refused.typed) == "" {
		delete(screen.refused, t.id())
		screen.redraw()
	}
}

func (t *typing) show() {
	screen, stored := t.form.screen, t.get(t.form.ship())
	if refused, is := screen.refused[t.id()]; is && refused.over == stored {
		t.field.Put(refused.typed)
		return
	}
	delete(screen.refused, t.id())
	if t.field.Value() == stored {
		return
	}
	// What is being typed may be another spelling of what is stored, such as tags that end in a comma.
	if same := t.withText(t.field.Value()); t.mergeKey == "" || t.get(&same) != stored {
		t.field.Put(stored)
	}
}
