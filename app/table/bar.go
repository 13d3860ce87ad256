package table

import (
	"io"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/chooser"
	"drydock/app/internal/desk"
	"drydock/app/internal/labels"
	"drydock/app/internal/view"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/data/phrase"
	"drydock/tracker"
)

// bar is the top of the tracker, which never scrolls away.
type bar struct {
	t                            *Tracker
	root                         *fyne.Container
	name, pool, undo, redo, next *kit.Button
	invite                       *kit.Button
	phases                       *memo[phaseModel]
}

type phaseModel struct {
	round, guidance string
	phases          []view.Phase
	ended           bool
}

func newBar(t *Tracker) *bar {
	shape := t.screen.shape
	tool := func(label string, icon fyne.Resource, tap func()) *kit.Button {
		if shape.narrow {
			return kit.IconButton(label, icon, tap)
		}
		return kit.NewButton(label, tap).WithIcon(icon).As(kit.Quiet).Lines(1)
	}
	b := &bar{
		t:      t,
		name:   kit.NewButton("", t.showSettings).Named("Encounter settings").Sized(17, true).Leading().Lines(1),
		pool:   kit.NewButton("", t.showFatePoints).Named("GM pool").Lines(1),
		undo:   kit.NewButton("Undo", t.Undo).WithIcon(theme.ContentUndoIcon()).Lines(1).Repeating(),
		redo:   kit.IconButton("Redo", theme.ContentRedoIcon(), t.Redo).As(kit.Plain).Repeating(),
		next:   kit.NewButton("Next", t.Next).WithIcon(theme.NavigateNextIcon()).Lines(1),
		phases: newMemo[phaseModel](),
	}
	b.invite = tool("Invite", theme.AccountIcon(), t.Invite)
	var back, beside, below object = nil, nil, b.phases.slot
	if t.host.Back != nil {
		back = kit.IconButton("Back", theme.NavigateBackIcon(), t.host.Back)
	}
	if b.oneLine() {
		beside, below = b.phases.slot, nil
	}
	more := kit.IconButton("More", theme.MenuIcon(), nil)
	more.OnTap = func() { kit.ShowMenu(more, b.menu()...) }
	tools := kit.Row(kit.Tight, back, kit.Grow(kit.Row(0, b.name)), beside, b.pool,
		tool("Add", theme.ContentAddIcon(), t.AddShips),
		tool("Dice", kit.DiceIcon, t.Roll),
		tool("Forecast", kit.ChartIcon, t.showForecast),
		tool("Player view", theme.ComputerIcon(), t.ShowPlayerView),
		when(t.desk.Table != nil, func() object { return b.invite }),
		more, b.undo, b.redo, kit.Width(kit.Scaled(84), b.next))
	b.root = kit.Box{Fill: kit.Surface, Square: true}.Around(kit.Gap, kit.Tight, kit.Column(kit.Tight, tools, below))
	return b
}

func (b *bar) oneLine() bool { return b.t.screen.shape.short && !b.t.screen.shape.portrait }

func (b *bar) draw() {
	seen := b.t.seen
	b.name.Set(seen.Name, kit.Quiet)
	b.pool.Set(phrase.Numbered("GM pool {n}", b.t.e.GMPool), kit.Outlined)
	invite, look := "Invite", kit.Quiet
	if b.t.screen.shape.narrow {
		invite = ""
	}
	if b.t.guests.Players != "" { // the table is open
		look = kit.Chosen
	}
	b.invite.Set(invite, look)
	b.undo.EnabledIf(seen.CanUndo)
	b.redo.EnabledIf(seen.CanRedo)
	b.next.EnabledIf(len(seen.Order) > 0 && seen.Roll == nil) // in a roll the pane's own button accepts, and says what that does
	b.phases.show(phaseModel{seen.Round, seen.Guidance, seen.Phases, seen.Ending != nil}, b.phaseLine)
}

func (b *bar) phaseLine(model phaseModel) object {
	line := []object{kit.Pad(kit.Gap, 0, kit.Strong(model.round).Lines(1))}
	switch {
	case model.ended:
		return kit.Row(kit.Tight, line[0], kit.Badge(kit.Muted, "ENDED"))
	case b.oneLine():
		return kit.Row(0, line[0], when(len(model.phases) > 0, func() object { return b.phaseMenu(model.phases) }))
	}
	for _, phase := range model.phases {
		button := kit.NewButton(phase.Label, func() { b.goTo(phase) })
		line = append(line, button.As(kit.Outlined).ChosenIf(phase.Current).Lines(1))
	}
	guidance := kit.Pad(kit.Gap+2, 0, kit.Small(model.guidance).Lines(2))
	if b.t.screen.shape.portrait && len(model.phases) > 0 {
		return kit.Column(kit.Tight, kit.Row(kit.Tight, line...), guidance)
	}
	return kit.Row(kit.Tight, append(line, kit.Grow(guidance))...)
}

func (b *bar) phaseMenu(phases []view.Phase) object {
	names := labels.Of(phases, func(phase view.Phase) string { return phase.Label })
	current := slices.IndexFunc(phases, func(phase view.Phase) bool { return phase.Current })
	return kit.Width(kit.Scaled(168), kit.Dropdown(names, current, func(i int) { b.goTo(phases[i]) }).Named("Phase").As(kit.Chosen))
}

func (b *bar) goTo(phase view.Phase) {
	if phase.GoTo != nil {
		b.t.make(*phase.GoTo)
	}
}

func (b *bar) menu() []*fyne.MenuItem {
	t := b.t
	items := []*fyne.MenuItem{
		fyne.NewMenuItem("Name, notes and options", t.showSettings),
		fyne.NewMenuItem("Fate points", t.showFatePoints),
		fyne.NewMenuItem("Orders for the opposition", func() { t.showOrders(0) }),
		fyne.NewMenuItem("Build me a fight", t.showFightBuilder),
		fyne.NewMenuItem("The log, and a line of story", t.showLog),
		fyne.NewMenuItem("Rules", t.ShowRules),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Print", t.Print),
		fyne.NewMenuItem("Save as a fight file", func() { saveFight(t.desk, tracker.FightInProgress(t.e, t.seen.Log)) }),
	}
	if t.e.Started {
		items = append(items, fyne.NewMenuItem("Save without the log and turns", func() { saveFight(t.desk, tracker.FightOf(t.e)) }))
	}
	for i, closing := range t.seen.Closings() {
		if i == 0 {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		items = append(items, fyne.NewMenuItem(closing.Label, t.making(&closing)))
	}
	return items
}

func saveFight(d *desk.Desk, fight encounter.Fight) {
	chooser.Save(d, fight.Name, ".fight.json", func(w io.Writer) error { return exchange.WriteFight(w, fight) })
}
