// Package rulesdialog shows the manual's pages of rules in a window.
package rulesdialog

import (
	"slices"

	"drydock/app/window/frame"
	"drydock/app/window/widgets"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/docs"
)

// Show shows the manual's text of a rule set, with the others and Fate Core a tap away.
func Show(in *frame.Frame, rules ship.Rules) {
	pages := docs.RulePages()
	titles := make([]string, len(pages))
	for i, page := range pages {
		titles[i] = page.Title
	}
	var show func(chosen int)
	show = func(chosen int) {
		var dialog *widgets.Dialog
		tabs := widgets.Segments(titles, chosen, func(i int) {
			dialog.Close() // a new dialog starts at the top of its page
			show(i)
		})
		title := phrase.Fill("The rules: {title}", phrase.With{"title": titles[chosen]})
		dialog = widgets.ShowDialog(in.Window.Canvas(), title, 760, article(pages[chosen].Markdown).build(), tabs)
		dialog.Settle() // rich text knows its height only once it has had its width
	}
	show(slices.IndexFunc(pages, func(page docs.RulePage) bool { return page.Rules == rules.Set().Key }))
}
