package importdialog

import (
	"cmp"

	"fyne.io/fyne/v2"

	"drydock/app/internal/desk"
	"drydock/app/kit"
	"drydock/data/exchange"
	"drydock/data/phrase"
	"drydock/data/store"
)

const mostDifferences = 40

// askAbout shows how known ships have changed, and asks which to replace. Closing the dialog imports nothing.
func askAbout(d *desk.Desk, clashes []store.Clash, decided func(replace map[string]bool)) {
	var dialog *kit.Dialog
	replace := map[string]bool{}
	decide := func() {
		dialog.OnClosed = nil
		dialog.Close()
		decided(replace)
	}
	body := kit.Column(kit.Wide)
	var title string
	var actions []fyne.CanvasObject
	if len(clashes) == 1 {
		title = phrase.Fill("{ship} has changed", phrase.With{"ship": clashes[0].Known.Name})
		body.Add(differences(clashes[0]))
		actions = append(actions, kit.NewButton("Keep both", decide), kit.NewButton("Replace", func() {
			replace[clashes[0].Incoming.ID] = true
			decide()
		}).As(kit.Primary))
	} else {
		title = phrase.Counted(len(clashes), "{n} ship has changed", "{n} ships have changed")
		for _, clash := range clashes {
			choice := kit.Segments([]string{"Keep both", "Replace"}, 0, func(i int) { replace[clash.Incoming.ID] = i == 1 })
			body.Add(kit.Column(kit.Gap, kit.Row(kit.Gap, kit.Grow(kit.Strong(clash.Known.Name).Lines(2)), choice), differences(clash)))
		}
		actions = append(actions, kit.NewButton("Import", decide).As(kit.Primary))
	}
	dialog = kit.ShowDialog(d.Window.Canvas(), title, 680, body, actions...)
	dialog.OnClosed = func() { d.Notices.Tell("Nothing was imported.") }
}

func differences(clash store.Clash) fyne.CanvasObject {
	line := func(field, before, after fyne.CanvasObject) fyne.CanvasObject {
		return kit.Row(kit.Gap, kit.Width(kit.Scaled(130), field), kit.Grow(before), kit.Grow(after))
	}
	table := kit.Column(kit.Tight+2, line(kit.Heading("What differs"), kit.Heading("In the library"), kit.Heading("Coming in")))
	all := exchange.Differences(clash.Known, clash.Incoming)
	for _, difference := range all[:min(len(all), mostDifferences)] {
		table.Add(kit.Rule())
		table.Add(line(kit.Strong(difference.Field).Sized(13).Lines(3),
			kit.Body(cmp.Or(difference.Before, "none")).In(kit.Muted).Lines(6),
			kit.Body(cmp.Or(difference.After, "none")).Lines(6)))
	}
	if more := len(all) - mostDifferences; more > 0 {
		table.Add(kit.Small(phrase.Counted(more, "And {n} more difference.", "And {n} more differences.")))
	}
	return kit.Box{Fill: kit.Ground}.Around(kit.Wide-2, kit.Gap+2, table)
}
