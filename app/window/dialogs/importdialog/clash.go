package importdialog

import (
	"cmp"

	"fyne.io/fyne/v2"

	"drydock/app/library/importing"
	"drydock/app/window/desk"
	"drydock/app/window/labels"
	"drydock/app/window/widgets"
	"drydock/data/exchange"
	"drydock/data/phrase"
	"drydock/data/store"
)

const mostDifferences = 40

// clash is a ship or a person that has come back changed.
type clash struct {
	id, name    string
	differences []exchange.Difference
	// choices begin with the one that holds unless another is picked.
	choices []store.Arrival
}

var choiceLabels = map[store.Arrival]string{store.KeptKnown: "Keep mine", store.KeptBoth: "Keep both", store.Replaced: "Replace"}

func clashesOf(batch importing.Batch) (clashes []clash) {
	for _, c := range batch.Clashes {
		clashes = append(clashes, clash{c.Incoming.ID, c.Known.Name, exchange.Differences(c.Known, c.Incoming), []store.Arrival{store.KeptBoth, store.Replaced}})
	}
	for _, c := range batch.PersonClashes {
		choices := []store.Arrival{store.KeptKnown, store.KeptBoth, store.Replaced}
		clashes = append(clashes, clash{c.Incoming.ID, c.Known.Name, exchange.PersonDifferences(c.Known, c.Incoming), choices})
	}
	return clashes
}

// askAbout shows what has changed, and asks what to replace. Closing the dialog imports nothing. OfMany is its title for several.
func askAbout(d *desk.Desk, clashes []clash, ofMany string, decided func(importing.Answers)) {
	var dialog *widgets.Dialog
	answers := importing.Answers{}
	decide := func() {
		dialog.OnClosed = nil
		dialog.Close()
		decided(answers)
	}
	body := widgets.Column(widgets.Wide)
	var title string
	var actions []fyne.CanvasObject
	if only := clashes[0]; len(clashes) == 1 {
		title = phrase.Fill("{name} has changed", phrase.With{"name": only.name})
		body.Add(differences(only.differences))
		for _, choice := range only.choices {
			button := widgets.NewButton(choiceLabels[choice], func() {
				answers[only.id] = choice
				decide()
			})
			if actions = append(actions, button); choice == store.Replaced {
				button.As(widgets.Primary)
			}
		}
	} else {
		title = phrase.Numbered(ofMany, len(clashes))
		for _, c := range clashes {
			answers[c.id] = c.choices[0]
			choice := widgets.Segments(labels.Of(c.choices, func(choice store.Arrival) string { return choiceLabels[choice] }), 0, func(i int) { answers[c.id] = c.choices[i] })
			body.Add(widgets.Column(widgets.Gap, widgets.Row(widgets.Gap, widgets.Grow(widgets.Strong(c.name).Lines(2)), choice), differences(c.differences)))
		}
		actions = append(actions, widgets.NewButton("Import", decide).As(widgets.Primary))
	}
	dialog = widgets.ShowDialog(d.Window.Canvas(), title, 680, body, actions...)
	dialog.OnClosed = func() { d.Notices.Tell("Nothing was imported.") }
}

func differences(all []exchange.Difference) fyne.CanvasObject {
	line := func(field, before, after fyne.CanvasObject) fyne.CanvasObject {
		return widgets.Row(widgets.Gap, widgets.Width(widgets.Scaled(130), field), widgets.Grow(before), widgets.Grow(after))
	}
	table := widgets.Column(widgets.Tight+2, line(widgets.Heading("What differs"), widgets.Heading("In the library"), widgets.Heading("Coming in")))
	for _, difference := range all[:min(len(all), mostDifferences)] {
		table.Add(widgets.Rule())
		table.Add(line(widgets.Strong(difference.Field).Sized(13).Lines(3),
			widgets.Body(cmp.Or(difference.Before, "none")).In(widgets.Muted).Lines(6),
			widgets.Body(cmp.Or(difference.After, "none")).Lines(6)))
	}
	if more := len(all) - mostDifferences; more > 0 {
		table.Add(widgets.Small(phrase.Counted(more, "And {n} more difference.", "And {n} more differences.")))
	}
	return widgets.Box{Fill: widgets.Ground}.Around(widgets.Wide-2, widgets.Gap+2, table)
}
