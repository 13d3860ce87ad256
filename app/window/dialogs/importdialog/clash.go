package importdialog

import (
	"cmp"

	"fyne.io/fyne/v2"

	"drydock/app/library"
	"drydock/app/window/screens"
	"drydock/app/window/slicesx"
	"drydock/app/window/widgets"
	"drydock/data/exchange"
	"drydock/data/phrase"
)

const mostDifferences = 40

var choiceLabels = map[library.Outcome]string{library.KeptExisting: "Keep mine", library.KeptBoth: "Keep both", library.Replaced: "Replace"}

// askAbout shows what has changed, and asks what to replace. Closing the dialog imports nothing. OfMany is its title for several.
func askAbout(env *screens.Env, clashes []library.Clash, ofMany string, decided func(library.Chooser)) {
	var dialog *widgets.Dialog
	answers := map[string]library.Outcome{}
	decide := func() {
		dialog.OnClosed = nil
		dialog.Close()
		decided(func(clash library.Clash) library.Outcome { return answers[clash.ID] })
	}
	body := widgets.Column(widgets.Wide)
	var title string
	var actions []fyne.CanvasObject
	if only := clashes[0]; len(clashes) == 1 {
		title = phrase.Fill("{name} has changed", phrase.With{"name": only.Name})
		body.Add(differences(only.Differences))
		for _, choice := range only.Choices {
			button := widgets.NewButton(choiceLabels[choice], func() {
				answers[only.ID] = choice
				decide()
			})
			if actions = append(actions, button); choice == library.Replaced {
				button.As(widgets.Primary)
			}
		}
	} else {
		title = phrase.Numbered(ofMany, len(clashes))
		for _, c := range clashes {
			choice := widgets.Segments(slicesx.Map(c.Choices, func(choice library.Outcome) string { return choiceLabels[choice] }), 0, func(i int) { answers[c.ID] = c.Choices[i] })
			body.Add(widgets.Column(widgets.Gap, widgets.Row(widgets.Gap, widgets.Grow(widgets.Strong(c.Name).Lines(2)), choice), differences(c.Differences)))
		}
		actions = append(actions, widgets.NewButton("Import", decide).As(widgets.Primary))
	}
	dialog = widgets.ShowDialog(env.Window.Canvas(), title, 680, body, actions...)
	dialog.OnClosed = func() { env.Notices.Tell("Nothing was imported.") }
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
