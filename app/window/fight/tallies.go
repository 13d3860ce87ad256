package fight

import (
	"strconv"

	"fyne.io/fyne/v2"

	"drydock/app/view"
	"drydock/app/window/widgets"
)

// tallyTable has a row of figures for each combatant, or is nil where there are none.
func tallyTable(tallies []view.Tally) object {
	if len(tallies) == 0 {
		return nil
	}
	row := func(name *widgets.Text, style func(string) *widgets.Text, cells ...string) object {
		figures := each(cells, func(cell string) object {
			return widgets.Width(widgets.Scaled(42), style(cell).Aligned(fyne.TextAlignCenter))
		})
		return widgets.Row(widgets.Tight, append([]object{widgets.Grow(name.Lines(1))}, figures...)...)
	}
	rows := []object{row(widgets.Small(""), widgets.Small, "Hits dealt", "Hits taken", "Best roll", "Points spent")}
	for _, tally := range tallies {
		rows = append(rows, widgets.Rule(), row(widgets.Body(tally.Name).Sized(13), widgets.Strong,
			strconv.Itoa(tally.Dealt), strconv.Itoa(tally.Taken), tally.Best, strconv.Itoa(tally.Spent)))
	}
	return widgets.Column(2, append(rows, widgets.Rule())...)
}
