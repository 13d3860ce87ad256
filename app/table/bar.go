package table

import (
	"fmt"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/chooser"
	"drydock/app/internal/desk"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/tracker"
)

// bar is the top of the tracker, which never scrolls away.
type bar struct {
	root                         *fyne.Container
	name, pool, undo, redo, next *kit.Button
	phases                       *memo[phaseModel]
}

type phaseModel struct {
	round    int
	phase    encounter.Phase
	guidance string
	ended    bool
}

func (t *Tracker) newBar() bar {
	narrow := t.screen.shape.narrow
	tool := func(label string, icon fyne.Resource, tap func()) *kit.Button {
		if narrow {
			return kit.IconButton(label, icon, tap)
		}
		return kit.NewButton(label, tap).WithIcon(icon).As(kit.Quiet).Lines(1)
	}
	b := bar{
		name:   kit.NewButton("", t.showSettings).Named("Encounter settings").Sized(17, true).Leading().Lines(1),
		pool:   kit.NewButton("", t.showFatePoints).Named("GM pool").Lines(1),
		undo:   kit.NewButton("Undo", t.Undo).WithIcon(theme.ContentUndoIcon()).Lines(1).Repeating(),
		redo:   kit.IconButton("Redo", theme.ContentRedoIcon(), t.Redo).As(kit.Plain).Repeating(),
		next:   kit.NewButton("Next", t.Next).WithIcon(theme.NavigateNextIcon()).As(kit.Primary).Lines(1),
		phases: newMemo[phaseModel](),
	}
	var back object
	if t.host.Back != nil {
		back = kit.IconButton("Back", theme.NavigateBackIcon(), t.host.Back)
	}
	more := kit.IconButton("More", theme.MenuIcon(), nil)
	more.OnTap = func() { kit.ShowMenu(more, t.menu()...) }
	tools := kit.Row(kit.Tight, back, kit.Grow(kit.Row(0, b.name)), b.pool,
		tool("Add", theme.ContentAddIcon(), t.AddShips),
		tool("Dice", kit.DiceIcon, t.Roll),
		tool("Forecast", kit.ChartIcon, t.showForecast),
		tool("Player view", theme.ComputerIcon(), t.ShowPlayerView),
		more, b.undo, b.redo, kit.Width(kit.Scaled(96), b.next))
	b.root = kit.Box{Fill: kit.Surface, Square: true}.Around(kit.Gap, kit.Tight+1, kit.Column(kit.Tight, tools, b.phases.slot))
	return b
}

func (t *Tracker) drawBar() {
	b := &t.screen.bar
	b.name.Set(t.e.Name, kit.Quiet)
	b.pool.Set(fmt.Sprintf("GM pool %d", t.e.GMPool), kit.Outlined)
	b.undo.EnabledIf(t.record.CanUndo)
	b.redo.EnabledIf(t.record.CanRedo)
	if t.e.Roll != nil {
		b.next.EnabledIf(false) // the pane's own button accepts, and says what that does
	} else {
		b.next.EnabledIf(len(t.turn.Order) > 0 && t.e.Ending == nil)
	}
	b.phases.show(phaseModel{t.e.Round, t.e.Phase, t.turn.Guidance, t.e.Ending != nil}, t.phaseBar)
}

func (t *Tracker) phaseBar(model phaseModel) object {
	line := []object{kit.Pad(kit.Gap+2, 0, kit.Strong(fmt.Sprintf("%s %d", t.turn.Period, model.round)).Lines(1))}
	if model.ended {
		return kit.Row(kit.Tight, line[0], kit.Badge(kit.Muted, "ENDED"))
	}
	for _, phase := range t.turn.Phases {
		button := kit.NewButton(phase.Label, func() {
			if phase.Key != t.e.Phase {
				t.do(tracker.GoToPhase{Phase: phase.Key})
			}
		})
		line = append(line, button.As(kit.Outlined).ChosenIf(phase.Key == model.phase).Lines(1))
	}
	guidance := kit.Pad(kit.Gap+2, 0, kit.Small(model.guidance).Lines(2))
	if t.screen.shape.portrait && len(t.turn.Phases) > 0 {
		return kit.Column(kit.Tight, kit.Row(kit.Tight, line...), guidance)
	}
	return kit.Row(kit.Tight, append(line, kit.Grow(guidance))...)
}

func (t *Tracker) menu() []*fyne.MenuItem {
	ending := t.turn.Period
	if len(t.turn.Phases) > 0 {
		ending = "Phase"
	}
	items := []*fyne.MenuItem{
		fyne.NewMenuItem("Name, notes and options", t.showSettings),
		fyne.NewMenuItem("Fate points", t.showFatePoints),
		fyne.NewMenuItem("Build me a fight", t.showFightBuilder),
		fyne.NewMenuItem("Rules", t.ShowRules),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Print", t.Print),
		fyne.NewMenuItem("Save as a fight file", func() { saveFight(t.desk, t.e) }),
		fyne.NewMenuItem("Save the log as Markdown", t.saveLog),
	}
	if t.e.Ending != nil {
		return items
	}
	return append(items, fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("End this "+lower(ending), t.doing(tracker.EndPhase{})),
		fyne.NewMenuItem("End the encounter", t.doing(tracker.End{})))
}

func saveFight(d *desk.Desk, e *encounter.Encounter) {
	chooser.Save(d, e.Name, ".fight.json", func(w io.Writer) error { return exchange.WriteFight(w, tracker.FightOf(e)) })
}
