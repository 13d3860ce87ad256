// Package campaigndialog begins a game night or a scenario: it shows what will change, and changes it in one step.
package campaigndialog

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/library"
	"drydock/app/window/screens"
	"drydock/app/window/widgets"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// mostRows keeps the dialog quick with a large library.
const mostRows = 60

var wordings = map[ship.NightKind]struct{ title, rule, begun, undo string }{
	ship.GameNight: {
		"New game night", "Fate points rise to the refresh, and a surplus is kept. Spent stunts are ready again.",
		"A game night has begun.", "Undo the game night of {date}",
	},
	ship.Scenario: {
		"New scenario", "Fate points are set to the refresh, whatever they were. Spent stunts are ready again.",
		"A scenario has begun.", "Undo the scenario of {date}",
	},
}

// Title is what the step is called.
func Title(beginning ship.NightKind) string { return wordings[beginning].title }

type dialog struct {
	*screens.Env
	shown     *widgets.Dialog
	beginning ship.NightKind
	healed    []library.Healing
}

// Show lists what a beginning does to each person and recurring ship, and offers to undo the last one.
func Show(env *screens.Env, beginning ship.NightKind) {
	ahead, err := env.Library.GameNights.Preview(beginning)
	last, lastErr := env.Library.GameNights.Last()
	if err = cmp.Or(err, lastErr); err != nil {
		env.Notices.Fail(err)
		return
	}
	c, words := &dialog{Env: env, beginning: beginning}, wordings[beginning]
	rows := c.rows(ahead)
	if len(rows) == 0 {
		rows = append(rows, widgets.Callout(widgets.Good, "None of your people or recurring ships needs anything."))
	}
	if rest := len(rows) - mostRows; rest > 0 {
		rows = append(rows[:mostRows], widgets.Small(phrase.Numbered("And {n} more, in the same way.", rest)))
	}
	var undo fyne.CanvasObject
	if last.Kind != "" {
		label := phrase.Fill(wordings[last.Kind].undo, phrase.With{"date": last.At.Local().Format("2 Jan, 15:04")})
		undo = widgets.Row(0, widgets.NewButton(label, func() { c.shown.Close(); c.undo() }).WithIcon(theme.ContentUndoIcon()).As(widgets.Quiet).In(widgets.Muted).Lines(1))
	}
	begin := widgets.NewButton("Begin", c.begin).As(widgets.Primary)
	c.shown = widgets.ShowDialog(env.Window.Canvas(), words.title, 640, widgets.Column(widgets.Gap, widgets.Body(words.rule).In(widgets.Muted), widgets.Column(widgets.Tight+2, rows...), undo), begin)
	env.Focus(begin)
}

func (c *dialog) rows(ahead library.GameNight) (rows []fyne.CanvasObject) {
	add := func(name string, lines []fyne.CanvasObject) {
		if len(lines) > 0 {
			rows = append(rows, widgets.Box{Fill: widgets.Ground}.Around(widgets.Gap+2, widgets.Gap,
				widgets.Row(widgets.Gap, widgets.Width(widgets.Scaled(150), widgets.Strong(name).Lines(2)), widgets.Grow(widgets.Column(widgets.Tight, lines...)))))
		}
	}
	var listed []string
	for _, p := range ahead.People {
		listed = append(listed, p.From.ID)
		add(p.From.Name, slices.Concat(points(p.From, p.To), readied(p.From.Stunts), c.recoveries(p.From.ID, p.From.Damage, false)))
	}
	for _, s := range ahead.Ships {
		add(s.From.Name, slices.Concat(readied(s.From.Stunts), c.recoveries(s.From.ID, s.From.Damage, true)))
		for i, member := range s.From.Crew {
			if !member.Vacant && !slices.Contains(listed, member.ID) {
				name := phrase.Fill("{member}, of {ship}", phrase.With{"member": s.From.RuleSet().CrewLabel(&member), "ship": s.From.Name})
				add(name, slices.Concat(points(member.Person, s.To.Crew[i].Person), readied(member.Stunts)))
			}
		}
	}
	return rows
}

func points(from, to ship.Person) []fyne.CanvasObject {
	values := phrase.With{"from": strconv.Itoa(from.FatePoints), "to": strconv.Itoa(to.FatePoints)}
	switch {
	case from.FatePoints != to.FatePoints:
		return []fyne.CanvasObject{widgets.Strong(phrase.Fill("Fate points go from {from} to {to}", values)).In(widgets.Accent)}
	case from.Player:
		return []fyne.CanvasObject{widgets.Body(phrase.Fill("Fate points stay at {to}", values)).In(widgets.Muted)}
	}
	return nil
}

func readied(stunts []ship.Stunt) []fyne.CanvasObject {
	titles := ship.ResetStunts(ship.CloneStunts(stunts))
	if len(titles) == 0 {
		return nil
	}
	return []fyne.CanvasObject{widgets.Body(phrase.Fill("Ready again: {stunts}", phrase.With{"stunts": phrase.List(titles)}))}
}

// recoveries clears those that are due, unless the GM says that the wait is not over.
func (c *dialog) recoveries(id string, damage ship.Damage, ofShip bool) (lines []fyne.CanvasObject) {
	for _, slot := range fate.Slots() {
		values := phrase.With{"consequence": widgets.Shorten(damage.Consequence(slot), 80), "slot": slot.Label(), "wait": slot.PersonWait()}
		if ofShip {
			values["wait"] = slot.ShipWait()
		}
		switch healing := (library.Healing{ID: id, Slot: slot}); {
		case damage.Consequence(slot) == "":
		case !damage.IsRecovering(slot):
			lines = append(lines, widgets.Body(phrase.Fill("{consequence} ({slot}) still needs its recovery roll", values)).In(widgets.Warn))
		case !c.beginning.Due(slot, ofShip):
			lines = append(lines, widgets.Body(phrase.Fill("{consequence} ({slot}) clears after {wait}", values)).In(widgets.Muted))
		default:
			c.healed = append(c.healed, healing)
			toggle := widgets.Toggle("Clear it", true, func(on bool) {
				if c.healed = slices.DeleteFunc(c.healed, func(other library.Healing) bool { return other == healing }); on {
					c.healed = append(c.healed, healing)
				}
			}).Named(phrase.Fill("Clear {consequence}", values))
			lines = append(lines, widgets.Row(widgets.Gap, widgets.Grow(widgets.Body(phrase.Fill("{consequence} ({slot}) is due to clear", values)).In(widgets.Good)), toggle))
		}
	}
	return lines
}

func (c *dialog) begin() {
	c.shown.Close()
	c.after(c.Library.GameNights.Start(c.beginning, c.healed), func() { c.Notices.Offer(wordings[c.beginning].begun, "Undo", c.undo) })
}

func (c *dialog) undo() {
	c.after(c.Library.GameNights.Undo(), func() { c.Notices.Tell("Fate points, stunts and consequences are as they were before.") })
}

func (c *dialog) after(err error, tell func()) {
	if err != nil {
		c.Notices.Fail(err)
		return
	}
	tell()
}
