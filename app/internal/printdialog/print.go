// Package printdialog offers ships, encounters, blank sheets and references as PDFs, to print or to save.
package printdialog

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/desk"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/data/store"
	"drydock/printing"
)

// Ships offers to print ships. With none it offers only blank sheets and the rules references.
func Ships(d *desk.Desk, ships []ship.Ship) {
	title, name := "Print", phrase.Counted(len(ships), "{n} ship", "{n} ships")
	switch {
	case len(ships) == 1:
		name = ships[0].Name
		title = phrase.Fill("Print {ship}", phrase.With{"ship": name})
	case len(ships) > 1:
		title = phrase.Counted(len(ships), "Print {n} ship", "Print {n} ships")
	}
	show(d, title, shipJobs(name, ships), d.Settings().Options)
}

// Encounter offers to print a fight as it stands, or the ships in it, under its own options.
func Encounter(d *desk.Desk, e *encounter.Encounter) {
	name := phrase.With{"encounter": e.Name}
	jobs := append([]*job{encounterJob(e.Clone())}, shipJobs(phrase.Fill("{encounter} ships", name), designsIn(e))...)
	show(d, phrase.Fill("Print {encounter}", name), jobs, e.Options)
}

type printDialog struct {
	*desk.Desk
	dialog *kit.Dialog
	// own are the jobs for what was asked to be printed, and stock those that are always on offer.
	own, stock []*job
	chosen     *job
	settings   printing.Settings
}

func show(d *desk.Desk, title string, own []*job, options ship.Options) {
	p := &printDialog{Desk: d, own: own, stock: stockJobs()}
	p.chosen = slices.Concat(p.own, p.stock)[0]
	p.settings = printing.Settings{Paper: printing.Paper(d.Settings().Paper), Options: options, Damage: true}
	p.dialog = kit.ShowDialog(d.Window.Canvas(), title, 620, kit.Slot())
	p.showChoices()
}

func (p *printDialog) showChoices() {
	var own, damage fyne.CanvasObject
	if len(p.own) > 0 {
		own = kit.Section("Layout", p.tiles(p.own, 170))
	}
	if p.chosen.showsDamage {
		damage = kit.Toggle("Carried damage", p.settings.Damage, func(on bool) { p.settings.Damage = on })
	}
	paper := PaperChoice(p.settings.Paper, func(paper printing.Paper) {
		p.settings.Paper = paper
		p.UpdateSettings(func(s *store.Settings) { s.Paper = string(paper) })
	})
	body := kit.Column(kit.Wide, own,
		kit.Section("For the table", p.tiles(p.stock, 250)),
		kit.Section("Paper", kit.Row(kit.Gap, kit.Grow(paper), damage)))

	saveAs := kit.NewButton("Save as", func() { p.render(p.save) }).WithIcon(theme.DocumentSaveIcon())
	if p.Mobile {
		p.dialog.Set(body, saveAs.As(kit.Primary))
		return
	}
	printNow := kit.NewButton("Print", func() { p.render(p.openSheet) }).As(kit.Primary).WithIcon(theme.DocumentPrintIcon())
	p.dialog.Set(body, saveAs, printNow)
	p.Focus(printNow)
}

func (p *printDialog) tiles(jobs []*job, width float32) fyne.CanvasObject {
	tiles := kit.Even(kit.Gap, kit.Scaled(width))
	for _, job := range jobs {
		chosen, icon := job == p.chosen, theme.RadioButtonIcon()
		if chosen {
			icon = theme.RadioButtonCheckedIcon()
		}
		tiles.Add(kit.NewButton(job.label, func() {
			p.chosen = job
			p.showChoices()
		}).WithDetail(job.detail).WithIcon(icon).As(kit.Outlined).ChosenIf(chosen))
	}
	return tiles
}

// render makes the PDF off the UI thread, and closes the dialog before it delivers. Closing it sooner cancels.
func (p *printDialog) render(deliver func(name string, pdf []byte, warning string)) {
	job, settings := p.chosen, p.settings
	progress := kit.Slot(progressBar("Laying out the pages", 0))
	p.Window.Canvas().Unfocus()
	p.dialog.Set(progress, kit.NewButton("Cancel", p.dialog.Close))
	p.dialog.OnClosed = p.Background(func(ctx context.Context, onUI func(func())) {
		settings.Progress = func(done, total int) {
			onUI(func() {
				news := phrase.Fill("{done} of {total} laid out", phrase.With{"done": strconv.Itoa(done), "total": strconv.Itoa(total)})
				kit.Fill(progress, progressBar(news, float64(done)/float64(total)))
			})
		}
		var pdf bytes.Buffer
		report, err := job.write(ctx, &pdf, settings)
		onUI(func() {
			p.dialog.Close()
			if err != nil {
				p.Notices.Fail(fmt.Errorf("nothing was printed: %w", err))
				return
			}
			deliver(job.fileName, pdf.Bytes(), report.Warning())
		})
	})
}

func progressBar(text string, part float64) fyne.CanvasObject {
	return kit.Column(kit.Gap, kit.Body(text), kit.Bar(10, kit.Share{Part: part, Colour: kit.Accent}))
}

// PaperChoice offers the paper sizes.
func PaperChoice(chosen printing.Paper, onPick func(printing.Paper)) fyne.CanvasObject {
	papers := []printing.Paper{printing.A4, printing.Letter}
	return kit.Segments([]string{"A4", "Letter"}, max(slices.Index(papers, chosen), 0), func(i int) { onPick(papers[i]) })
}
