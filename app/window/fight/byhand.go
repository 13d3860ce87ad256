package fight

import (
	"fyne.io/fyne/v2/theme"

	"drydock/app/view"
	"drydock/app/window/widgets"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/tracker"
)

// This file opens the sheets.

func (t *Tracker) showCombatant(who encounter.ID) {
	d := t.sheetOf(func(v *view.View) *view.Sheet { return v.CombatantSheet(who) })
	d.below = func(page int) object {
		c := t.e.Combatant(who)
		add := widgets.NewButton("Aspect or boost", func() { t.showNewAspect(wholeOf(c)) }).WithIcon(theme.ContentAddIcon()).As(widgets.Outlined)
		return widgets.Column(widgets.Wide,
			when(page == 0, func() object {
				return widgets.Section("Aspects and consequences", widgets.Flow(widgets.Tight, append(t.aspectButtons(t.seen.AspectsOn(who)), add)...))
			}),
			when(c.OnFoot, func() object { return widgets.Row(0, t.enrolButton(c)) }))
	}
	d.beside = func() object {
		terms := t.sheetOf(func(v *view.View) *view.Sheet { return v.TermsSheet(who) })
		return when(tracker.Able(t.e, t.e.Combatant(who)), func() object { return widgets.NewButton("Concede on terms…", func() { terms.show(520) }) })
	}
	d.show(660)
}

func (t *Tracker) showAspect(id encounter.ID) {
	t.sheetOf(func(v *view.View) *view.Sheet { return v.AspectSheet(id) }).show(540)
}

func (t *Tracker) showNewConsequence(who encounter.ID, slot fate.Severity) {
	t.sheetOf(func(v *view.View) *view.Sheet { return v.ConsequenceSheet(who, slot) }).show(500)
}

func (t *Tracker) showCounter(id encounter.ID) {
	t.sheetOf(func(v *view.View) *view.Sheet { return v.CounterSheet(id) }).show(480)
}

func (t *Tracker) showFatePoints() { t.sheetOf((*view.View).FatePointsSheet).show(440) }

func (t *Tracker) showSettings() { t.sheetOf((*view.View).EncounterSheet).show(600) }
