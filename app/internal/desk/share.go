package desk

import (
	"fmt"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
	"drydock/data/exchange"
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

// Share shows a ship's share code, and offers to save the ship as a file.
func (d *Desk) Share(s ship.Ship) {
	var dialog *kit.Dialog
	files := kit.Even(kit.Gap, kit.Scaled(160))
	for _, choice := range shareFormats {
		files.Add(kit.NewButton(choice.format.Label(), func() {
			dialog.Close()
			d.Save(exchange.FileName(s.Name, choice.format.Extension()), func(w io.Writer) error {
				return exchange.WriteShip(w, s, choice.format)
			})
		}).WithDetail(choice.use))
	}
	dialog = kit.ShowDialog(d.Window.Canvas(), "Share "+s.Name, 620, kit.Column(kit.Wide,
		kit.Section("Share code", d.shareCode(s, func() { dialog.Close() })),
		kit.Section("Or save a file", files),
		kit.Small("A printed sheet's PDF carries the whole ship too: drop it on any Drydock window.")))
}

func (d *Desk) shareCode(s ship.Ship, onCopied func()) fyne.CanvasObject {
	code, err := exchange.ShareCode(s)
	if err != nil {
		return kit.Callout(kit.Warn, kit.Sentence(err.Error()))
	}
	copyCode := kit.NewButton("Copy", func() {
		fyne.CurrentApp().Clipboard().SetContent(code)
		onCopied()
		d.Notices.Tell("Copied the share code of " + s.Name + ". Paste it in a message.")
	}).As(kit.Primary).WithIcon(theme.ContentCopyIcon())
	hint := fmt.Sprintf("The whole ship in %d characters, to paste into Import.", len(code))
	return kit.Column(kit.Gap,
		kit.Box{Fill: kit.Ground, Edge: kit.Line}.Around(kit.Gap+2, kit.Gap, kit.Small(code).Lines(4)),
		kit.Row(kit.Wide, kit.Grow(kit.Body(hint).Sized(13)), copyCode))
}
