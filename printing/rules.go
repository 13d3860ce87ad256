package printing

import (
	"cmp"
	"errors"
	"io"

	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/printing/internal/sheet"
)

// Blank prints a record sheet to fill in by hand. It heeds the paper and the options.
func Blank(w io.Writer, rules ship.Rules, settings Settings) (Report, error) {
	return underBuiltIn(w, rules, settings, BlankUnder)
}

// Reference prints a rule set on one page. It heeds the paper, and marks the options in force.
func Reference(w io.Writer, rules ship.Rules, settings Settings) (Report, error) {
	return underBuiltIn(w, rules, settings, ReferenceUnder)
}

func underBuiltIn(w io.Writer, rules ship.Rules, settings Settings, page func(io.Writer, *ship.RuleSet, Settings) (Report, error)) (Report, error) {
	rules = cmp.Or(rules, ship.Phased)
	if err := rules.Check(); err != nil {
		return Report{}, err
	}
	return page(w, rules.Set(), settings)
}

// BlankUnder is Blank for a rule set that may have house rules.
func BlankUnder(w io.Writer, set *ship.RuleSet, settings Settings) (Report, error) {
	return printPage(w, set, settings, "{rules}: blank sheet", (*sheet.Press).Blank)
}

// ReferenceUnder is Reference for a rule set that may have house rules.
func ReferenceUnder(w io.Writer, set *ship.RuleSet, settings Settings) (Report, error) {
	return printPage(w, set, settings, "{rules}: rules reference", (*sheet.Press).Reference)
}

func printPage(w io.Writer, set *ship.RuleSet, settings Settings, title string,
	page func(*sheet.Press, *ship.RuleSet, ship.Options),
) (Report, error) {
	if set == nil {
		return Report{}, errors.New("there are no rules to print")
	}
	if err := cmp.Or(set.Key.Check(), set.House.Check(set.Key)); err != nil {
		return Report{}, err
	}
	job, err := newJob(w, settings, 1)
	if err != nil {
		return Report{}, err
	}
	page(job.press, set, settings.Options)
	job.advance()
	return job.finish(phrase.Fill(title, phrase.With{"rules": set.Title}))
}
