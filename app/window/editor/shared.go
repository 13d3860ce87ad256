package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/window/editor/editing"
	"drydock/app/window/widgets"
	"drydock/builder/edit"
	"drydock/data/phrase"
)

// The text fields of ships and people. Those of a list are told apart with At.
const (
	aspectText      editing.FieldKey = "aspect"
	weaponName      editing.FieldKey = "weapon"
	stuntName       editing.FieldKey = "stunt name"
	stuntText       editing.FieldKey = "stunt text"
	crewName        editing.FieldKey = "crew"
	consequenceName editing.FieldKey = "consequence"
	tagList         editing.FieldKey = "tags"
	notesText       editing.FieldKey = "notes"
	gmNotesText     editing.FieldKey = "GM's notes"
	playerName      editing.FieldKey = "player"
)

// shared is what the open ship or person has in common with the other kind.
func shared[T edit.Subject](f *editing.Form[T]) edit.Shared { return edit.SharedOf(f.Value()) }

// onShared makes a change to what ships and people share into a change of either.
func onShared[T edit.Subject](change func(edit.Shared)) func(*T) {
	return func(subject *T) { change(edit.SharedOf(subject)) }
}

// sharedText ties a field to a text that ships and people both have.
func sharedText[T edit.Subject](f *editing.Form[T], key editing.FieldKey, field *widgets.Field, text func(edit.Shared) *string) *fyne.Container {
	return f.Text(key, field, func(subject *T) string { return *text(edit.SharedOf(subject)) },
		func(subject *T, typed string) { *text(edit.SharedOf(subject)) = typed })
}

func nameInput[T edit.Subject](f *editing.Form[T], placeholder string) fyne.CanvasObject {
	field := widgets.NewField(placeholder, *shared(f).Name, nil).First()
	field.TextStyle.Bold = true
	return sharedText(f, editing.NameField, field, func(s edit.Shared) *string { return s.Name })
}

func notesFields[T edit.Subject](f *editing.Form[T]) fyne.CanvasObject {
	return widgets.Column(widgets.Gap,
		sharedText(f, notesText, widgets.NewArea("Notes", *shared(f).Notes, 4, nil), func(s edit.Shared) *string { return s.Notes }),
		editing.Heading("GM's notes", "Never printed or shared"),
		sharedText(f, gmNotesText, widgets.NewArea("What only the GM knows", *shared(f).GMNotes, 2, nil), func(s edit.Shared) *string { return s.GMNotes }))
}

// aspectRow is the aspect at an index, which may be past the last. Most is how many the rules allow.
func aspectRow[T edit.Subject](f *editing.Form[T], i int, name string, most int) fyne.CanvasObject {
	field := f.Line(aspectText.At(i), name, func(subject *T) string { return edit.SharedOf(subject).Aspect(i) },
		func(subject *T, text string) { edit.SharedOf(subject).RewordAspect(i, text, most) })
	exists := func() bool { return i < len(*shared(f).Aspects) }
	remove := f.Remover(name, onShared[T](func(s edit.Shared) { s.RemoveAspect(i) }))
	return widgets.Row(widgets.Tight, widgets.Grow(field), hideSwitch(f, name, exists, func() string { return shared(f).Aspect(i) }), f.Enabled(remove, exists))
}

// hideSwitch is the eye beside an aspect or a consequence, which hides it from the players.
func hideSwitch[T edit.Subject](f *editing.Form[T], name string, exists func() bool, text func() string) fyne.CanvasObject {
	return editing.Part(f, func() bool { return exists() && shared(f).IsHidden(text()) }, func(f *editing.Form[T], hidden bool) fyne.CanvasObject {
		flip := f.Edits(onShared[T](func(s edit.Shared) { s.SetHidden(text(), !hidden) }))
		if hidden {
			return widgets.NewButton("Hidden", flip).Named(phrase.Fill("Show {aspect} to the players", phrase.With{"aspect": name})).
				WithIcon(theme.VisibilityOffIcon()).As(widgets.Chosen).Lines(1)
		}
		hide := widgets.IconButton(phrase.Fill("Hide {aspect} from the players", phrase.With{"aspect": name}), theme.VisibilityIcon(), flip).In(widgets.Muted)
		return f.Enabled(hide, func() bool { return text() != "" })
	})
}

// entryTools are the toolbar's buttons that act on the open ship or person.
func entryTools[T any](f *editing.Form[T], icons bool, onPrint, onShare, onDuplicate, onDelete func()) fyne.CanvasObject {
	tool := func(label string, icon fyne.Resource, onTap func()) *widgets.Button {
		button := widgets.NewButton(label, onTap).Lines(1)
		if icons {
			button.WithIcon(icon)
		}
		return f.Enabled(button, f.Frame.HasOpen)
	}
	return widgets.Row(widgets.Tight, tool("Print", theme.DocumentPrintIcon(), onPrint), tool("Share", theme.MailSendIcon(), onShare),
		tool("Duplicate", theme.ContentCopyIcon(), onDuplicate), tool("Delete", theme.DeleteIcon(), onDelete))
}

// labelled puts a stepper and its label on one background, so that in a line of several it is plain which is whose.
func labelled(label string, stepper, after fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Box{Fill: widgets.Ground}.Around(0, 0, widgets.Row(0, widgets.Pad(widgets.Gap+2, 0, widgets.Body(label).Sized(13).Lines(1)), stepper, after))
}
