// Package printing writes record sheets, cards and rules references as PDFs.
// Each call makes a document of its own, so calls may run on any goroutine, and at once.
// Nothing is written until the whole document is ready.
package printing

import (
	"cmp"
	"context"
	"errors"
	"io"
	"reflect"
	"slices"
	"strconv"

	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/printing/internal/sheet"
)

// Ships prints ships, legal or not, into one PDF that also carries them whole.
func Ships(ctx context.Context, w io.Writer, ships []ship.Ship, settings Settings) (Report, error) {
	if len(ships) == 0 {
		return Report{}, errors.New("there are no ships to print")
	}
	job, err := newJob(w, settings, len(ships))
	if err != nil {
		return Report{}, err
	}
	carried := make([]ship.Ship, len(ships))
	for i := range ships {
		carried[i] = ships[i].Normalised()
	}
	if err := job.carry(carried); err != nil {
		return Report{}, err
	}
	var records []sheet.Record
	for _, s := range carried {
		records = append(records, sheet.ShipRecord(s, settings.Options, settings.Damage))
	}
	if settings.Layout == Cards {
		err = job.press.Cards(records, job.stepper(ctx))
	} else {
		err = job.sheets(ctx, records)
	}
	if err != nil {
		return Report{}, err
	}
	title := ships[0].Name
	if len(ships) > 1 {
		title = phrase.Fill("{ship} and {others} more", phrase.With{"ship": title, "others": strconv.Itoa(len(ships) - 1)})
	}
	return job.finish(title)
}

// Encounter prints a fight as it stands, under its own options and without the GM's notes.
// The scene comes first. Under Cards everybody then gets a card; under Full only those on foot do,
// and each ship gets a sheet. The PDF carries each distinct ship once.
func Encounter(ctx context.Context, w io.Writer, e *encounter.Encounter, settings Settings) (Report, error) {
	if err := checkEncounter(e); err != nil {
		return Report{}, err
	}
	job, err := newJob(w, settings, len(e.Combatants))
	if err != nil {
		return Report{}, err
	}
	var carried []ship.Ship
	var cards, sheets []sheet.Record
	for i := range e.Combatants {
		c := &e.Combatants[i]
		if record := sheet.CombatantRecord(e, c); c.OnFoot || settings.Layout == Cards {
			cards = append(cards, record)
		} else {
			sheets = append(sheets, record)
		}
		s := c.Ship.Normalised().WithoutCrewIDs()
		if !c.OnFoot && !slices.ContainsFunc(carried, func(other ship.Ship) bool { return reflect.DeepEqual(other, s) }) {
			carried = append(carried, s)
		}
	}
	if err := job.carry(carried); err != nil {
		return Report{}, err
	}
	if err := job.press.Scene(e, cards, job.stepper(ctx)); err != nil {
		return Report{}, err
	}
	if err := job.sheets(ctx, sheets); err != nil {
		return Report{}, err
	}
	return job.finish(e.Name)
}

func checkEncounter(e *encounter.Encounter) error {
	if e == nil {
		return errors.New("there is no encounter to print")
	}
	return cmp.Or(e.Rules, ship.Phased).Check()
}

// Blank prints a record sheet to fill in by hand. It heeds the paper and the options.
func Blank(w io.Writer, rules ship.Rules, settings Settings) (Report, error) {
	return printPage(w, rules, settings, "{rules}: blank sheet", (*sheet.Press).Blank)
}

// Reference prints a rule set on one page. It heeds the paper, and marks the options in force.
func Reference(w io.Writer, rules ship.Rules, settings Settings) (Report, error) {
	return printPage(w, rules, settings, "{rules}: rules reference", (*sheet.Press).Reference)
}

func printPage(w io.Writer, rules ship.Rules, settings Settings, title string,
	page func(*sheet.Press, *ship.RuleSet, ship.Options),
) (Report, error) {
	rules = cmp.Or(rules, ship.Phased)
	if err := rules.Check(); err != nil {
		return Report{}, err
	}
	job, err := newJob(w, settings, 1)
	if err != nil {
		return Report{}, err
	}
	page(job.press, rules.Set(), settings.Options)
	job.advance()
	return job.finish(phrase.Fill(title, phrase.With{"rules": rules.Set().Title}))
}
