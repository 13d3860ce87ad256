// Package sharedialog offers a ship as a share code, or as a file.
package sharedialog

import (
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/chooser"
	"drydock/app/internal/desk"
	"drydock/app/kit"
	"drydock/builder/drawing"
	"drydock/data/exchange"
	"drydock/data/phrase"
	"drydock/data/ship"
)

var shareFormats = []struct {
	format exchange.Format
	use    string
}{
	{exchange.JSON, "For another Drydock"},
	{exchange.Fari, "For playing online in Fari"},
	{exchange.Foundry, "For its Import Character tool"},
}

// Show shows a ship's share code, and offers to save the ship as a file.
func Show(d *desk.Desk, s ship.Ship) {
	var dialog *kit.Dialog
	files := kit.Even(kit.Gap, kit.Scaled(220))
	for _, choice := range shareFormats {
		files.Add(kit.NewButton(choice.format.Label(), func() {
			dialog.Close()
			chooser.Save(d, s.Name, choice.format.Extension(), func(w io.Writer) error {
				return exchange.WriteShip(w, s, choice.format)
			})
		}).WithDetail(choice.use))
	}
	files.Add(kit.NewButton("Drawing", func() {
		dialog.Close()
		chooser.SaveBytes(d, s.Name, ".svg", drawing.Of(&s).SVG(drawing.PageSize, drawing.Colour))
	}).WithDetail("As SVG, for a map or a token"))
	dialog = kit.ShowDialog(d.Window.Canvas(), phrase.Fill("Share {ship}", phrase.With{"ship": s.Name}), 620, kit.Column(kit.Wide,
		kit.Section("Share code", shareCode(d, s, func() { dialog.Close() })),
		kit.Section("Or save a file", files),
		kit.Small("A printed sheet's PDF carries the whole ship too: drop it on any Drydock window.")))
}

func shareCode(d *desk.Desk, s ship.Ship, onCopied func()) fyne.CanvasObject {
	code, err := exchange.ShareCode(s)
	if err != nil {
		return kit.Callout(kit.Warn, kit.Sentence(err.Error()))
	}
	copyCode := kit.NewButton("Copy", func() {
		fyne.CurrentApp().Clipboard().SetContent(code)
		onCopied()
		d.Notices.Tell(phrase.Fill("Copied the share code of {ship}. Paste it in a message.", phrase.With{"ship": s.Name}))
	}).As(kit.Primary).WithIcon(theme.ContentCopyIcon())
	hint := phrase.Counted(len(code), "The whole ship in {n} character, to paste into Import.", "The whole ship in {n} characters, to paste into Import.")
	if len(s.Pictures()) > 0 {
		hint = phrase.Counted(len(code), "The ship without pictures in {n} character, to paste into Import.", "The ship without pictures in {n} characters, to paste into Import.")
	}
	return kit.Column(kit.Gap,
		kit.Box{Fill: kit.Ground, Edge: kit.Line}.Around(kit.Gap+2, kit.Gap, kit.Small(code).Lines(4)),
		kit.Row(kit.Wide, kit.Grow(kit.Body(hint).Sized(13)), copyCode))
}
