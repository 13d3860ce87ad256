package designer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"drydock/app/kit"
	"drydock/builder"
	"drydock/data/store"
)

// shipList draws the rows of the shelf that are in view.
type shipList struct {
	widget.List
	screen *Screen
	// bound is the row that last showed each position. Any that is in view is among them.
	bound map[widget.ListItemID]*shipRow
	// verdicts spare reading a ship again to know whether it is legal.
	verdicts map[string]verdict
}

type verdict struct {
	revision int64
	illegal  bool
}

func newShipList(s *Screen) *shipList {
	l := &shipList{screen: s, bound: map[widget.ListItemID]*shipRow{}, verdicts: map[string]verdict{}}
	l.ExtendBaseWidget(l)
	l.Length, l.CreateItem = func() int { return len(s.shelf.shown) }, newShipRow
	l.UpdateItem = func(at widget.ListItemID, object fyne.CanvasObject) {
		row := object.(*shipRow)
		if l.bound[row.at] == row {
			delete(l.bound, row.at)
		}
		row.at, l.bound[at] = at, row
		l.bind(row)
	}
	l.HideSeparators = true
	// The rows mark the open ship themselves: the list would not report a second tap on it.
	l.OnSelected = func(at widget.ListItemID) {
		l.Unselect(at)
		s.rowTapped(s.shelf.shown[at].ID)
	}
	return l
}

// Resize finds the open ship when the list first has a place, or a new one.
func (l *shipList) Resize(size fyne.Size) {
	placed := size.Width != l.Size().Width
	l.List.Resize(size)
	if placed {
		l.scrollTo(l.screen.open.Ship.ID)
	}
}

// TypedKey implements fyne.Focusable.
func (l *shipList) TypedKey(event *fyne.KeyEvent) {
	if !kit.WindowKey(l, event) {
		l.List.TypedKey(event)
	}
}

func (l *shipList) bind(row *shipRow) {
	s := l.screen
	if row.at >= len(s.shelf.shown) {
		return
	}
	entry := s.shelf.shown[row.at]
	look := rowLook{ticking: s.shelf.ticked != nil, marked: s.shelf.ticked[entry.ID], illegal: l.illegal(entry), damaged: entry.Damaged}
	if !look.ticking {
		look.marked = entry.ID == s.open.Ship.ID
	}
	row.show(entry.Name, describe(entry), look)
}

// illegal judges only the ships that are looked at, so that a large library opens at once.
func (l *shipList) illegal(entry *store.ShipSummary) bool {
	s := l.screen
	if entry.ID == s.open.Ship.ID {
		return !s.report.Legal()
	}
	known, judged := l.verdicts[entry.ID]
	if !judged || known.revision != entry.Revision {
		record, err := s.desk.Store.Ship(entry.ID) // why it cannot be read is told when it is opened
		known = verdict{entry.Revision, err == nil && !builder.Assess(record.Ship).Legal()}
		l.verdicts[entry.ID] = known
	}
	return known.illegal
}

// rebind is a cheaper refresh, for when the number of rows is as it was.
func (l *shipList) rebind() {
	for _, row := range l.bound {
		l.bind(row)
	}
}

func (l *shipList) refresh() {
	clear(l.bound)
	l.Refresh()
}

// restart shows a new list from its top.
func (l *shipList) restart() {
	if l.GetScrollOffset() > 0 {
		l.ScrollToTop()
	}
	l.refresh()
}

func (l *shipList) scrollTo(id string) {
	if at := l.screen.shelf.position(id); at >= 0 && l.Size().Height > 0 {
		l.ScrollTo(at)
	}
}

// rowLook is what a row shows besides its words.
type rowLook struct{ ticking, marked, illegal, damaged bool }

// shipRow is one recycled row of the list.
type shipRow struct {
	widget.BaseWidget
	at           widget.ListItemID
	look         rowLook
	name, detail *kit.Text
	content      *fyne.Container
}

func newShipRow() fyne.CanvasObject {
	row := &shipRow{name: kit.Strong("Ship").Lines(1), detail: kit.Small("Level").Lines(1)}
	row.content = kit.Slot(row.build())
	row.ExtendBaseWidget(row)
	return row
}

func (r *shipRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.content) }

func (r *shipRow) MinSize() fyne.Size {
	return fyne.NewSize(kit.Target(), max(kit.Target(), kit.Scaled(44)))
}

func (r *shipRow) show(name, detail string, look rowLook) {
	if name == r.name.Caption() && detail == r.detail.Caption() && look == r.look {
		return
	}
	r.name.SetText(name)
	r.detail.SetText(detail)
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
	if r.look.illegal {
		illegal = kit.Badge(kit.Bad, "Illegal")
	}
	return box.Around(kit.Gap+2, 0, kit.Row(kit.Tight, tick, kit.Grow(kit.Column(0, r.name, r.detail)), damaged, illegal))
}
