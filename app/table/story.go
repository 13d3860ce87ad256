package table

import (
	"io"
	"slices"

	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/chooser"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/data/store"
)

// The pane shows only the latest lines, and the dialog a page at a time, so that a long fight is no slower.
const (
	recentLines = 10
	roomyLines  = 24
	pageLines   = 150
)

// story is the encounter's log up to the step that is shown.
type story struct {
	lines []store.LogLine
	step  int
	// drawn keeps the widgets of the recent lines, by their place, since wrapping them is the cost.
	drawn map[int]object
}

func (s *story) load(library *store.Store, record store.EncounterRecord) (err error) {
	s.step, s.drawn = record.Step, nil
	s.lines, err = library.Log(record.ID, -1)
	return err
}

// follow reads only what a step has added, or drops what an undo has taken back.
func (s *story) follow(library *store.Store, record store.EncounterRecord) error {
	from := s.step
	s.step = record.Step
	for len(s.lines) > 0 && s.lines[len(s.lines)-1].Step > record.Step {
		s.lines = s.lines[:len(s.lines)-1]
		delete(s.drawn, len(s.lines))
	}
	if record.Step <= from {
		return nil
	}
	added, err := library.Log(record.ID, from)
	s.lines = append(s.lines, added...)
	return err
}

func (s *story) forgetWidgets() { s.drawn = nil }

func entriesOf(lines []store.LogLine) []encounter.Entry {
	entries := make([]encounter.Entry, len(lines))
	for i, line := range lines {
		entries[i] = line.Entry
	}
	return entries
}

func logLine(entry encounter.Entry, size float32, mostLines int) object {
	if entry.Heading {
		return kit.Heading(entry.Text).In(kit.Accent)
	}
	return kit.Body(entry.Text).Sized(size).Lines(mostLines)
}

// recentLog has the newest line first, where it is seen without scrolling.
func (t *Tracker) recentLog() object {
	s, most := &t.story, recentLines
	if t.screen.shape.roomy {
		most = roomyLines
	} else if t.e.Roll != nil || t.pointing.group != 0 || t.e.Ending != nil {
		return nil
	}
	if len(s.lines) == 0 {
		return nil
	}
	whole := kit.NewButton("Whole log", t.showLog).As(kit.Quiet).In(kit.Muted).Sized(12, true)
	rows := []object{kit.Row(kit.Gap, kit.Grow(kit.Heading("Log, newest first")), whole)}
	drawn := make(map[int]object, most)
	widget := func(i int) object {
		if drawn[i] = s.drawn[i]; drawn[i] == nil {
			drawn[i] = logLine(s.lines[i].Entry, 12, 5)
		}
		return drawn[i]
	}
	// A heading goes above its own lines, although it is older than they are.
	first := max(len(s.lines)-most, 0)
	for end := len(s.lines); end > first; {
		heading := end - 1
		for heading >= 0 && !s.lines[heading].Heading {
			heading--
		}
		if heading >= 0 {
			rows = append(rows, widget(heading))
		} else if end < len(s.lines) {
			rows = append(rows, kit.Heading("Setting up"))
		}
		for i := end - 1; i > heading && i >= first; i-- {
			rows = append(rows, widget(i))
		}
		end = heading
	}
	s.drawn = drawn
	return kit.Column(kit.Tight+1, rows...)
}

func (t *Tracker) showLog() {
	end := len(t.story.lines)
	t.open("The story so far", 760, func() (object, []object) {
		lines := t.story.lines
		end = min(end, len(lines))
		start := max(end-pageLines, 0)
		body := kit.Column(kit.Gap-2, each(slices.Clone(lines[start:end]), func(line store.LogLine) object { return logLine(line.Entry, 13, 0) })...)
		return body, []object{
			when(start > 0, func() object { return kit.NewButton("Earlier", t.redrawing(func() { end = start })) }),
			when(end < len(lines), func() object { return kit.NewButton("Later", t.redrawing(func() { end += pageLines })) }),
			kit.NewButton("Save as Markdown", t.saveLog).WithIcon(theme.DocumentSaveIcon()),
		}
	})
}

func (t *Tracker) saveLog() {
	t.closeDialog()
	chooser.Save(t.desk, t.e.Name, ".md", func(w io.Writer) error {
		return exchange.WriteLog(w, t.e.Name, entriesOf(t.story.lines))
	})
}
