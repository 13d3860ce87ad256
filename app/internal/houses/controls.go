package houses

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// controls edit the open set. Each keeps its own value, so they are built anew only after an undo or a change of entries.
type controls struct {
	*Screen
	redraws []func()
	name    *kit.Field
	// newcomers are the fields in which entries are added.
	newcomers map[ship.HousePart]*kit.Field
	// dropped is set once they have left the screen, and busy while one of them is having them rebuilt.
	dropped, busy bool
}

type change = func(*ship.HouseRules)

func (c *controls) set() *ship.RuleSet { return c.open.Set }

func (c *controls) panels() fyne.CanvasObject {
	c.newcomers = map[ship.HousePart]*kit.Field{}
	return kit.Even(kit.Gap, kit.Scaled(520),
		kit.Column(kit.Gap, c.identity(), c.ratings(), c.tracks()),
		kit.Column(kit.Gap, c.budget(), c.consequences(), c.crew()))
}

func (c *controls) identity() fyne.CanvasObject {
	c.name = c.field("Name of these rules", c.set().Title, func(r *ship.HouseRules, text string) { r.Name = text }).First()
	c.name.TextStyle.Bold = true
	base := phrase.Fill("They change what ships are made of under {rules}. Fights take their turns as before.", phrase.With{"rules": c.set().Key.Set().Title})
	return kit.Panel(c.name, c.faults(ship.NamePart, ""), kit.Small(base))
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
func (c *controls) field(placeholder, text string, set func(*ship.HouseRules, string)) *kit.Field {
	field, mergeKey := kit.NewField(placeholder, text, nil), ""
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

func (c *controls) stepper(stepper kit.Stepper, set func(*ship.HouseRules, int)) fyne.CanvasObject {
	stepper.High = ship.MaxNumber
	stepper.OnChange = func(value int) { c.save("", func(r *ship.HouseRules) { set(r, value) }) }
	return stepper.Build()
}

// span is the two ends of a range, set in a sentence.
func (c *controls) span(label, key string, ends ship.Range, lowest int, show func(int) fyne.CanvasObject, limit func(*ship.HouseRules) **ship.Range) fyne.CanvasObject {
	end := func(i int, name string) fyne.CanvasObject {
		stepper := kit.Stepper{Name: phrase.Fill(name, phrase.With{"what": key}), Value: ends[i], Low: lowest, Show: show}
		return c.stepper(stepper, func(r *ship.HouseRules, value int) {
			ends[i] = value
			*limit(r) = new(ends)
		})
	}
	return kit.Column(kit.Tight, setting(label, end(0, "{what} at least"), word("to"), end(1, "{what} at most")), c.faults(ship.LimitsPart, key))
}

// setting puts controls after their label, or under it where they do not fit.
func setting(label string, parts ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Flow(kit.Gap, kit.Row(0, kit.Height(kit.Target(), kit.Spring()), kit.Width(kit.Scaled(130), kit.Body(label).Lines(2))), kit.Row(kit.Gap, parts...))
}

func word(text string) fyne.CanvasObject { return kit.Body(text).Sized(13).In(kit.Muted).Lines(1) }

func heading(title, remark string) fyne.CanvasObject {
	return kit.Row(kit.Gap, kit.Heading(title).Lines(1), kit.Grow(kit.Small(remark).Aligned(fyne.TextAlignTrailing)))
}

// faults names the contradictions that stand at an entry of a part.
func (c *controls) faults(part ship.HousePart, key string) fyne.CanvasObject {
	return following(&c.redraws, func() fyne.CanvasObject {
		at := slices.IndexFunc(c.found, func(found ship.Contradiction) bool { return found.Part == part && found.Key == key })
		if at < 0 {
			return nil
		}
		return kit.Callout(kit.Bad, kit.Sentence(c.found[at].Reason))
	})
}

func (c *controls) remover(label string, remove change) fyne.CanvasObject {
	return kit.IconButton(phrase.Fill("Remove {name}", phrase.With{"name": label}), theme.CancelIcon(), func() { c.reshape(remove) }).In(kit.Muted)
}

// newcomer asks for an entry's name before it is added, since its key comes from that and then stays.
func (c *controls) newcomer(part ship.HousePart, placeholder, button string, add func(r *ship.HouseRules, label string)) fyne.CanvasObject {
	field := kit.NewField(placeholder, "", nil)
	c.newcomers[part] = field
	submit := func() {
		screen, label := c.Screen, strings.TrimSpace(field.Value())
		if label == "" {
			c.canvas().Focus(field)
		} else if c.reshape(func(r *ship.HouseRules) { add(r, label) }) {
			next := screen.controls.newcomers[part]
			next.Put("")
			screen.scroll.Reveal(next)
			kit.Focus(screen.canvas(), next)
		}
	}
	field.OnSubmitted = func(string) { submit() }
	return kit.Column(kit.Tight, c.faults(part, ""),
		kit.Row(kit.Tight, kit.Grow(field), kit.NewButton("Add", submit).Named(button).WithIcon(theme.ContentAddIcon()).As(kit.Outlined)))
}
