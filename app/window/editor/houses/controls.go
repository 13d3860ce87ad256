package houses

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/window/widgets"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// controls edit the open set. Each keeps its own value, so they are built anew only after an undo or a change of entries.
type controls struct {
	*Screen
	redraws []func()
	name    *widgets.Field
	// newcomers are the fields in which entries are added.
	newcomers map[ship.HousePart]*widgets.Field
	// dropped is set once they have left the screen, and busy while one of them is having them rebuilt.
	dropped, busy bool
}

type change = func(*ship.HouseRules)

func (c *controls) set() *ship.RuleSet { return c.open.Value }

func (c *controls) panels() fyne.CanvasObject {
	c.newcomers = map[ship.HousePart]*widgets.Field{}
	return widgets.Even(widgets.Gap, widgets.Scaled(520),
		widgets.Column(widgets.Gap, c.identity(), c.ratings(), c.tracks()),
		widgets.Column(widgets.Gap, c.budget(), c.consequences(), c.crew()))
}

func (c *controls) identity() fyne.CanvasObject {
	c.name = c.field("Name of these rules", c.set().Title, func(r *ship.HouseRules, text string) { r.Name = text }).First()
	c.name.TextStyle.Bold = true
	base := phrase.Fill("They change what ships are made of under {rules}. Fights take their turns as before.", phrase.With{"rules": c.set().Key.Set().Title})
	return widgets.Panel(c.name, c.faults(ship.NamePart, ""), widgets.Small(base))
}

func (c *controls) save(mergeKey string, made change) {
	if !c.dropped && c.edit(mergeKey, made) {
		c.redraw()
	}
}

// reshape stores a change that brings or takes away controls.
func (c *controls) reshape(made change) bool {
	if c.dropped || !c.edit("", made) {
		return false
	}
	c.busy = true
	c.rebuild()
	return true
}

// field stores each keystroke, as one undo step until the cursor leaves.
func (c *controls) field(placeholder, text string, set func(*ship.HouseRules, string)) *widgets.Field {
	field, mergeKey := widgets.NewField(placeholder, text, nil), ""
	field.OnChanged = func(string) {
		if mergeKey == "" {
			mergeKey = fmt.Sprint(placeholder, c.open.Revision)
		}
		c.save(mergeKey, func(r *ship.HouseRules) { set(r, strings.TrimSpace(field.Value())) })
		field.Put(field.Value())
	}
	field.OnBlur = func() { mergeKey = "" }
	return field
}

func (c *controls) stepper(stepper widgets.Stepper, set func(*ship.HouseRules, int)) fyne.CanvasObject {
	stepper.High = ship.MaxNumber
	stepper.OnChange = func(value int) { c.save("", func(r *ship.HouseRules) { set(r, value) }) }
	return stepper.Build()
}

// span is the two ends of a range, set in a sentence.
func (c *controls) span(label, key string, ends ship.Range, lowest int, show func(int) fyne.CanvasObject, limit func(*ship.HouseRules) **ship.Range) fyne.CanvasObject {
	end := func(i int, name string) fyne.CanvasObject {
		stepper := widgets.Stepper{Name: phrase.Fill(name, phrase.With{"what": key}), Value: ends[i], Low: lowest, Show: show}
		return c.stepper(stepper, func(r *ship.HouseRules, value int) {
			ends[i] = value
			*limit(r) = new(ends)
		})
	}
	return widgets.Column(widgets.Tight, setting(label, end(0, "{what} at least"), word("to"), end(1, "{what} at most")), c.faults(ship.LimitsPart, key))
}

// setting puts controls after their label, or under it where they do not fit.
func setting(label string, parts ...fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Flow(widgets.Gap, widgets.Row(0, widgets.Height(widgets.Target(), widgets.Spring()), widgets.Width(widgets.Scaled(130), widgets.Body(label).Lines(2))), widgets.Row(widgets.Gap, parts...))
}

func word(text string) fyne.CanvasObject {
	return widgets.Body(text).Sized(13).In(widgets.Muted).Lines(1)
}

func heading(title, remark string) fyne.CanvasObject {
	return widgets.Row(widgets.Gap, widgets.Heading(title).Lines(1), widgets.Grow(widgets.Small(remark).Aligned(fyne.TextAlignTrailing)))
}

// faults names the contradictions that stand at an entry of a part.
func (c *controls) faults(part ship.HousePart, key string) fyne.CanvasObject {
	return following(&c.redraws, func() fyne.CanvasObject {
		at := slices.IndexFunc(c.found, func(found ship.Contradiction) bool { return found.Part == part && found.Key == key })
		if at < 0 {
			return nil
		}
		return widgets.Callout(widgets.Bad, phrase.Sentence(c.found[at].Reason))
	})
}

func (c *controls) remover(label string, remove change) fyne.CanvasObject {
	return widgets.IconButton(phrase.Fill("Remove {name}", phrase.With{"name": label}), theme.CancelIcon(), func() { c.reshape(remove) }).In(widgets.Muted)
}

// newcomer asks for an entry's name before it is added, since its key comes from that and then stays.
func (c *controls) newcomer(part ship.HousePart, placeholder, button string, add func(r *ship.HouseRules, label string)) fyne.CanvasObject {
	field := widgets.NewField(placeholder, "", nil)
	c.newcomers[part] = field
	submit := func() {
		screen, label := c.Screen, strings.TrimSpace(field.Value())
		if label == "" {
			c.canvas().Focus(field)
		} else if c.reshape(func(r *ship.HouseRules) { add(r, label) }) {
			next := screen.controls.newcomers[part]
			next.Put("")
			screen.scroll.Reveal(next)
			widgets.Focus(screen.canvas(), next)
		}
	}
	field.OnSubmitted = func(string) { submit() }
	return widgets.Column(widgets.Tight, c.faults(part, ""),
		widgets.Row(widgets.Tight, widgets.Grow(field), widgets.NewButton("Add", submit).Named(button).WithIcon(theme.ContentAddIcon()).As(widgets.Outlined)))
}
