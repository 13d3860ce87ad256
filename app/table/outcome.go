package table

import (
	"fyne.io/fyne/v2"

	"drydock/app/kit"
	"drydock/data/fate"
	"drydock/tracker"
)

// outcomeFooter shows the outcome as it stands, over the ways to accept it.
func (t *Tracker) outcomeFooter(preview tracker.Preview) object {
	colour := kit.OutcomeColour(preview.Outcome)
	outcome := kit.Box{Wash: colour}.Around(kit.Gap+2, kit.Gap-2, kit.Column(0,
		when(preview.Outcome != "", func() object { return kit.Strong(outcomeWords[preview.Outcome]).Sized(15).In(colour).Lines(1) }),
		kit.Body(preview.Summary).Sized(13).Lines(3)))
	return kit.Column(kit.Tight+2, outcome, when(!t.screen.shape.short, func() object { return t.tradeToggle(preview) }), t.acceptRow(preview))
}

func (t *Tracker) tradeToggle(preview tracker.Preview) object {
	return when(preview.Alternative != "", func() object {
		return kit.Toggle(preview.Alternative, t.e.Roll.Trade, func(on bool) { t.do(tracker.Trade{On: on}) })
	})
}

func (t *Tracker) acceptRow(preview tracker.Preview) object {
	accept := func(label string, how tracker.Accept) *kit.Button {
		return kit.NewButton(label, t.doing(how)).Named("Accept").As(kit.Primary).Sized(14, true)
	}
	if preview.Victim == 0 {
		return accept("Accept", tracker.Accept{})
	}
	type choice struct {
		label string
		how   tracker.Accept
	}
	var choices []choice
	for _, way := range preview.Ways {
		choices = append(choices, choice{"Take " + way.Label, tracker.Accept{Way: &way.Absorption}})
	}
	if preview.Track == fate.Hull {
		choices = append(choices, choice{"Taken out: disabled", tracker.Accept{TakenOut: true}},
			choice{"Taken out: destroyed", tracker.Accept{TakenOut: true, Destroyed: true}})
	} else {
		choices = append(choices, choice{"Taken out", tracker.Accept{TakenOut: true}})
	}
	first, rest := accept(choices[0].label, choices[0].how), choices[1:]
	if choices[0].how.TakenOut {
		return kit.Even(kit.Tight+2, kit.Scaled(150), append([]object{first.In(kit.Bad)}, each(rest, func(other choice) object {
			return kit.NewButton(other.label, t.doing(other.how))
		})...)...)
	}
	others := kit.NewButton("Other ways", nil)
	others.OnTap = func() {
		items := make([]*fyne.MenuItem, len(rest))
		for i, other := range rest {
			items[i] = fyne.NewMenuItem(other.label, t.doing(other.how))
		}
		kit.ShowMenu(others, items...)
	}
	return kit.Panes(kit.Tight+2, kit.Grow(first), others)
}
