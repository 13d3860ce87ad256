package desk

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/data/ship"
	"drydock/data/store"
	"drydock/printing"
)

// Print offers to print ships. With none it offers only blank sheets and the rules references.
func (d *Desk) Print(ships []ship.Ship) {
	title, name := "Print", fmt.Sprintf("%d ships", len(ships))
	if len(ships) == 1 {
		name = ships[0].Name
	}
	if len(ships) > 0 {
		title += " " + name
	}
	d.showPrint(title, shipJobs(name, ships), d.Settings().Options)
}

// PrintEncounter offers to print a fight as it stands, or the ships in it, under its own options.
func (d *Desk) PrintEncounter(e *encounter.Encounter) {
	jobs := append([]printJob{encounterJob(e.Clone())}, shipJobs(e.Name+" ships", designsIn(e))...)
	d.showPrint("Print "+e.Name, jobs, e.Options)
}

type printDialog struct {
	*Desk
	dialog *kit.Dialog
	// own are the jobs for what was asked to be printed, and stock those that are always on offer.
	own, stock []printJob
	chosen     printJob
	settings   printing.Settings
}

func (d *Desk) showPrint(title string, own []printJob, options ship.Options) {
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

	saveAs := kit.NewButton("Save as", func() { p.render(p.saveBytes) }).WithIcon(theme.DocumentSaveIcon())
	if p.Mobile {
		p.dialog.Set(body, saveAs.As(kit.Primary))
		return
	}
	printNow := kit.NewButton("Print", func() { p.render(p.openSheet) }).As(kit.Primary).WithIcon(theme.DocumentPrintIcon())
	p.dialog.Set(body, saveAs, printNow)
	p.focus(printNow)
}

func (p *printDialog) tiles(jobs []printJob, width float32) fyne.CanvasObject {
	tiles := kit.Even(kit.Gap, kit.Scaled(width))
	for _, job := range jobs {
		chosen, icon := job.id() == p.chosen.id(), theme.RadioButtonIcon()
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
func (p *printDialog) render(deliver func(fileName string, pdf []byte, warning string)) {
	job, settings := p.chosen, p.settings
	progress := kit.Slot(progressBar("Laying out the pages", 0))
	p.Window.Canvas().Unfocus()
	p.dialog.Set(progress, kit.NewButton("Cancel", p.dialog.Close))
	p.dialog.OnClosed = p.Background(func(ctx context.Context, onUI func(func())) {
		settings.Progress = func(done, total int) {
			onUI(func() {
				kit.Fill(progress, progressBar(fmt.Sprintf("%d of %d laid out", done, total), float64(done)/float64(total)))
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
			deliver(exchange.FileName(job.fileName, ".pdf"), pdf.Bytes(), report.Warning())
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

// focus lets Return press a dialog's main button, where there is likely to be a keyboard.
func (d *Desk) focus(button *kit.Button) {
	if kit.Target() < kit.TouchTarget {
		d.Window.Canvas().Focus(button)
	}
}
