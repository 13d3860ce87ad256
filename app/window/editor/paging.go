package editor

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/window/widgets"
	"drydock/data/phrase"
)

// pageLength is more than nearly any ship has of anything, and keeps one with a hundred of each quick to open.
const pageLength = 12

// paged is a column of rows, a page at a time where there are many. It turns to an entry that is added.
func (f *form) paged(name string, gap float32, count func() int, build func(f *form, index int) fyne.CanvasObject) fyne.CanvasObject {
	page, had, shipID := 0, count(), f.ship().ID
	last := func() int { return max(count()-1, 0) / pageLength }
	f.follow(func() {
		if shipID != f.ship().ID {
			page = 0
		} else if count() > had {
			page = last()
		}
		page, had, shipID = min(page, last()), count(), f.ship().ID
	})
	pager := f.when(func() bool { return last() > 0 }, func(f *form) fyne.CanvasObject {
		turn := func(way string, icon fyne.Resource, by int) *widgets.Button {
			button := widgets.IconButton(way+" "+name, icon, func() { page += by; f.bench.redraw() }).As(widgets.Plain).Repeating()
			return f.enabled(button, func() bool { return page+by >= 0 && page+by <= last() })
		}
		return widgets.Row(widgets.Tight, widgets.Grow(f.label(widgets.Small(""), func() string {
			return phrase.Fill("{first} to {last} of {all}", phrase.With{
				"first": strconv.Itoa(page*pageLength + 1), "last": strconv.Itoa(min((page+1)*pageLength, count())), "all": strconv.Itoa(count()),
			})
		})), turn("Earlier", theme.NavigateBackIcon(), -1), turn("Later", theme.NavigateNextIcon(), 1))
	})
	return widgets.Column(gap, pager, part(f, func() int { return page * pageLength }, func(f *form, first int) fyne.CanvasObject {
		return f.rows(widgets.Column(gap), func() int { return min(count()-first, pageLength) },
			func(f *form, i int) fyne.CanvasObject { return build(f, first+i) })
	}))
}

// mostListed is more lines than the summary of a legal ship has in any part.
const mostListed = 30

// each is a column with a row for every entry of a list that is only read. A row follows the entry in its place.
func each[Entry any](f *form, gap float32, list func() []Entry, build func(f *form, entry func() Entry) fyne.CanvasObject) *fyne.Container {
	var entries []Entry
	f.follow(func() { entries = list() })
	rows := f.rows(widgets.Column(gap), func() int { return min(len(entries), mostListed) }, func(f *form, i int) fyne.CanvasObject {
		return build(f, func() Entry { return entries[i] })
	})
	return widgets.Column(gap, rows, f.when(func() bool { return len(entries) > mostListed }, func(f *form) fyne.CanvasObject {
		return f.label(widgets.Small(""), func() string { return numbered("And {n} more.", len(entries)-mostListed) })
	}))
}

// numbered fills in a message whose words do not depend on its number.
func numbered(message string, n int) string { return phrase.Counted(n, message, message) }
