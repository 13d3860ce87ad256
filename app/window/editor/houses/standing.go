package houses

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"drydock/app/library"
	"drydock/app/window/slicesx"
	"drydock/app/window/widgets"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// standing says what the rules as they are mean for the library. It is nil where there is nothing to say.
func (s *Screen) standing() fyne.CanvasObject {
	if len(s.found) > 0 {
		return widgets.Callout(widgets.Bad, phrase.Fill("These rules cannot be played or shared yet. {reason}", phrase.With{"reason": phrase.Sentence(s.found[0].Reason)}))
	}
	remark := func(colour widgets.Colour, text string, button *widgets.Button) fyne.CanvasObject {
		return widgets.Box{Wash: colour}.Around(widgets.Gap+2, widgets.Gap-2, widgets.Row(widgets.Gap, widgets.Grow(widgets.Body(text).Sized(13).Lines(5)), button.Lines(1)))
	}
	if updates := s.updates(); len(updates) > 0 {
		colour, news := widgets.Accent, phrase.Counted(len(updates), "{n} ship has an earlier version.", "{n} ships have an earlier version.")
		if broken := slices.DeleteFunc(slices.Clone(updates), func(u Update) bool { return !u.breaks() || !u.wasLegal }); len(broken) > 0 {
			const mostNamed = 3
			names := phrase.List(slicesx.Map(broken[:min(len(broken), mostNamed)], func(u Update) string { return widgets.Shorten(u.record.Value.Name, 30) }))
			warning := "{names} would become illegal."
			if len(broken) > mostNamed {
				warning = phrase.Numbered("{n} would become illegal, among them {names}.", len(broken))
			}
			colour, news = widgets.Warn, news+" "+phrase.Fill(warning, phrase.With{"names": names})
		}
		return remark(colour, news, widgets.NewButton("Review…", func() { s.review(updates) }).As(widgets.Primary))
	}
	if s.sample.trouble != nil {
		return widgets.Callout(widgets.Warn, phrase.Sentence(s.sample.trouble.Error()))
	}
	for _, other := range s.houses {
		if other.ID != s.open.ID && library.SameName(other.Value, s.open.Value) && other.Value.Key == s.open.Value.Key {
			return remark(widgets.Accent, phrase.Fill("{other} is another set of this name. If these rules are its newer version, they can take its place.",
				phrase.With{"other": other.Name}), widgets.NewButton("Replace it", func() { s.supersede(other) }).As(widgets.Outlined))
		}
	}
	return nil
}

// updates are for the ships that have an earlier version, those that would suffer first.
func (s *Screen) updates() []Update {
	var harmful, harmless []Update
	for _, record := range s.ships {
		if record.Value.RuleSet().Same(s.open.Value) {
			continue
		}
		if update := UpdateOf(record, s.open.Value); update.breaks() || len(update.lost) > 0 {
			harmful = append(harmful, update)
		} else {
			harmless = append(harmless, update)
		}
	}
	return append(harmful, harmless...)
}

// mostReviewed keeps the dialog quick. The rest wait for the next review, unless nothing would befall them.
const mostReviewed = 60

func (s *Screen) review(updates []Update) {
	var dialog *widgets.Dialog
	left := make([]bool, len(updates))
	rows := widgets.Column(widgets.Tight)
	unseen := 0
	for i, update := range updates {
		colour := widgets.Muted
		if update.breaks() {
			colour = widgets.Bad
		} else if len(update.lost) > 0 {
			colour = widgets.Warn
		}
		if i >= mostReviewed {
			if left[i] = colour != widgets.Muted; !left[i] {
				unseen++
			}
			continue
		}
		choice := widgets.Toggle(update.record.Value.Name, true, func(on bool) { left[i] = !on }).Lines(1)
		rows.Add(widgets.Row(widgets.Gap, widgets.Width(widgets.Scaled(170), choice), widgets.Grow(widgets.Body(update.Outcome()).Sized(13).In(colour))))
	}
	if unseen > 0 {
		rows.Add(widgets.Small(phrase.Numbered("And {n} more, which would have no new problem.", unseen)))
	}
	apply := widgets.NewButton("Bring them up to date", func() {
		dialog.Close()
		var edited []library.Record[ship.Ship]
		for i, update := range updates {
			if !left[i] {
				edited = append(edited, update.record)
			}
		}
		s.bringUpToDate(edited)
	}).As(widgets.Primary)
	dialog = widgets.ShowDialog(s.canvas(), "Ships with an earlier version", 640, widgets.Column(widgets.Wide, rows,
		widgets.Small("A ship that you untick keeps the rules that it has. Encounters keep their own copies.")), apply)
}

func (s *Screen) bringUpToDate(edited []library.Record[ship.Ship]) {
	saved, err := s.env.Library.Ships.SaveAll(edited)
	if s.failed(err) || len(saved) == 0 {
		return
	}
	id := s.open.ID
	s.done(phrase.Counted(len(saved), "Brought {n} ship up to date.", "Brought {n} ships up to date."), id, func() (_ string, err error) {
		for _, record := range saved { // the revision keeps this from undoing a later edit instead
			_, undoErr := s.env.Library.Ships.Undo(record.Value.ID, record.Revision)
			err = errors.Join(err, undoErr)
		}
		return id, err
	})
}
