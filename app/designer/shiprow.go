package designer

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"drydock/app/internal/portrait"
	"drydock/app/internal/view"
	"drydock/app/kit"
	"drydock/data/ship"
	"drydock/data/store"
)

// rowLook is what a row shows besides its entry.
type rowLook struct {
	ticking, marked, illegal, draft, damaged bool
	house                                    string
}

// shipRow is one recycled row of the list.
type shipRow struct {
	widget.BaseWidget
	at            widget.ListItemID
	entry         *store.ShipSummary
	look          rowLook
	portrait      *portrait.Portrait
	name, detail  *kit.Text
	root, content *fyne.Container
}

// newRow makes a row that takes taps and drags as the kit's controls do, which the list's own would not.
func (l *shipList) newRow() fyne.CanvasObject {
	row := &shipRow{name: kit.Strong("Ship").Lines(1), detail: kit.Small("Level").Lines(1)}
	row.portrait = portrait.New(view.Likeness{}, row.MinSize().Height-kit.Tight).Lazy()
	row.content = kit.Slot(row.build())
	row.root = kit.ListRow(&l.List, kit.Box{OnTap: func() {
		l.screen.canvas().Unfocus()
		l.screen.rowTapped(row.entry.ID)
	}}.Around(0, 0, row.content))
	row.ExtendBaseWidget(row)
	return row
}

func (r *shipRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.root) }

func (r *shipRow) MinSize() fyne.Size {
	return fyne.NewSize(kit.Target(), max(kit.Target(), kit.Scaled(44)))
}

func (r *shipRow) show(entry *store.ShipSummary, look rowLook) {
	if entry == r.entry && look == r.look {
		return
	}
	r.entry = entry
	r.name.SetText(entry.Name)
	r.detail.SetText(describe(entry, look.house))
	if look != r.look {
		r.look = look
		kit.Fill(r.content, r.build())
	}
	kit.Settle(r.content)
}

func (r *shipRow) build() fyne.CanvasObject {
	var box kit.Box
	var tick, damaged, illegal fyne.CanvasObject
	icon := theme.CheckButtonIcon()
	if r.look.marked {
		box, icon = kit.Box{Wash: kit.Accent, Stripe: kit.Accent}, theme.CheckButtonCheckedIcon()
	}
	if r.look.ticking {
		tick = widget.NewIcon(icon)
	}
	if r.look.damaged {
		damaged = kit.Badge(kit.Warn, "Damaged")
	}
	if r.look.draft {
		illegal = kit.Badge(kit.Muted, "Draft")
	} else if r.look.illegal {
		illegal = kit.Badge(kit.Bad, "Illegal")
	}
	return box.Around(kit.Gap+2, 0, kit.Row(kit.Tight, tick, r.portrait, kit.Grow(kit.Pad(kit.Tight, 0, kit.Column(0, r.name, r.detail))), damaged, illegal))
}

// describe is the line under a ship's name in a list. The default rule set goes without saying.
func describe(entry *store.ShipSummary, house string) string {
	var facts []string
	if entry.Level != 0 {
		facts = append(facts, numbered("Level {n}", entry.Level))
	}
	if house != "" {
		facts = append(facts, house)
	} else if set := entry.Rules.Set(); set != ship.RuleSets()[0] {
		facts = append(facts, set.Title)
	}
	if entry.Recurring {
		facts = append(facts, "Recurring")
	}
	if len(entry.Tags) > 0 {
		facts = append(facts, kit.Shorten(strings.Join(entry.Tags, ", "), ship.MaxNameLength))
	}
	return strings.Join(facts, " · ")
}
