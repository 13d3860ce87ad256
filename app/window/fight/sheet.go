package fight

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/live"
	"drydock/app/view"
	"drydock/app/window/labels"
	"drydock/app/window/widgets"
	"drydock/tracker"
)

// sheetDialog draws a view.Sheet, which has what the GM can set by hand.
type sheetDialog struct {
	*Tracker
	of func(*view.View) *view.Sheet
	// below and beside, if set, add what only the window has: under a page, and among the actions.
	below  func(page int) object
	beside func() object

	sheet     *view.Sheet
	madeFrom  *live.Snapshot
	page      int
	chosenRow string
	stored    map[string]*storedField
	typed     *widgets.Field
}

func (t *Tracker) sheetOf(of func(*view.View) *view.Sheet) *sheetDialog {
	return &sheetDialog{Tracker: t, of: of, stored: map[string]*storedField{}}
}

func (d *sheetDialog) current() *view.Sheet {
	if d.madeFrom != d.seen {
		d.sheet, d.madeFrom = d.of(d.seen.View), d.seen
	}
	return d.sheet
}

func (d *sheetDialog) show(width float32) {
	first := d.current()
	if first == nil {
		return
	}
	dialog := d.open(first.Title, width, d.build)
	if len(first.Pages) > 1 {
		dialog.Tall() // so that the tabs hold still
	}
	if d.typed != nil {
		widgets.Focus(d.desk.Window.Canvas(), d.typed)
	}
}

func (d *sheetDialog) build() (body object, actions []object) {
	sheet := d.current()
	if sheet == nil {
		return nil, nil
	}
	var parts []object
	if len(sheet.Pages) > 1 {
		titles := labels.Of(sheet.Pages, func(page view.Page) string { return page.Title })
		parts = append(parts, widgets.Segments(titles, d.page, func(i int) { d.redrawing(func() { d.page = i })() }))
	}
	for _, section := range sheet.Pages[d.page].Sections {
		if !section.Empty() {
			parts = append(parts, d.section(section))
		}
	}
	if d.below != nil {
		parts = append(parts, d.below(d.page))
	}
	if d.beside != nil {
		actions = append(actions, d.beside())
	}
	return widgets.Column(widgets.Wide, parts...), append(actions, each(sheet.Actions, d.button)...)
}

func (d *sheetDialog) section(section view.Section) object {
	rows := each(section.Rows, d.row)
	if section.OneOf {
		rows = d.oneOf(section.Rows)
	}
	switch note := when(section.Note != "", func() object { return widgets.Small(section.Note) }); {
	case section.Person != nil:
		rows = each(section.Rows, func(row view.Row) object { return captioned(row.Label, d.control(row.Controls[0])) })
		return widgets.Box{Fill: widgets.Ground}.Around(widgets.Gap+2, widgets.Gap, widgets.Column(widgets.Tight+2,
			widgets.Strong(section.Heading).Lines(1), widgets.Grid(widgets.Wide, widgets.Scaled(270), rows...), d.ownTraits(*section.Person)))
	case section.Heading == "":
		return widgets.Column(widgets.Gap, append(rows, note)...)
	default:
		return widgets.Section(section.Heading, append(rows, note)...)
	}
}

// oneOf shows the labels as tabs, over the chosen row's buttons.
func (d *sheetDialog) oneOf(rows []view.Row) []object {
	names, chosen := labels.Of(rows, func(row view.Row) string { return row.Label }), 0
	for i, name := range names {
		if name == d.chosenRow {
			chosen = i
		}
	}
	buttons := each(rows[chosen].Controls, func(control view.Control) object {
		button := *control.Button
		button.Name = "" // the tab says whose it is
		return d.button(button)
	})
	return []object{widgets.Segments(names, chosen, func(i int) { d.redrawing(func() { d.chosenRow = names[i] })() }), widgets.Even(widgets.Tight+2, widgets.Scaled(112), buttons...)}
}

func (d *sheetDialog) row(row view.Row) object {
	controls := each(row.Controls, d.control)
	name := widgets.Strong(row.Label).Lines(2)
	if row.Track != nil {
		name.In(widgets.ColourOfTrack(*row.Track))
	}
	label := widgets.Column(0, name, when(row.Detail != "", func() object { return widgets.Small(row.Detail) }))
	wide := len(controls) > 1 || (len(controls) == 1 && row.Controls[0].Choice != nil)
	switch {
	case row.Label == "" && len(controls) == 1 && row.Controls[0].Button == nil:
		return controls[0]
	case row.Label == "":
		return widgets.Flow(widgets.Tight+2, controls...)
	case wide && len(controls) == 1:
		return widgets.Row(widgets.Gap, widgets.Width(widgets.Scaled(104), label), widgets.Grow(controls[0]))
	case wide:
		return widgets.Row(widgets.Gap, widgets.Width(widgets.Scaled(104), label), widgets.Grow(widgets.Flow(widgets.Tight+2, controls...)))
	}
	pips := widgets.Pips(append(pointPips(row.Points), invokePips(row.Invokes)...)...)
	return widgets.Row(widgets.Gap, append([]object{widgets.Grow(label), pips}, controls...)...)
}

func (d *sheetDialog) control(control view.Control) object {
	switch {
	case control.Button != nil:
		return d.button(*control.Button)
	case control.Stepper != nil:
		return d.stepper(control.Stepper)
	case control.Field != nil && control.Field.Verb != "":
		return d.typing(*control.Field)
	case control.Field != nil:
		return d.storing(*control.Field)
	}
	choice := control.Choice
	pick := func(i int) { d.make(choice.Choices[i]) }
	if choice.Long {
		return widgets.Dropdown(moveLabels(choice.Choices), choice.Chosen, pick).Named(choice.Label)
	}
	return widgets.Segments(moveLabels(choice.Choices), choice.Chosen, pick)
}

func (d *sheetDialog) button(from view.Button) object {
	tap := d.making(&from.Move)
	if from.Closes {
		tap = func() { d.closingWith(from.Move) }
	}
	button := widgets.NewButton(from.Label, tap).WithDetail(from.Detail)
	switch {
	case from.Switch:
		button = widgets.Toggle(from.Label, from.On, func(bool) { tap() })
	case from.Grave:
		button.WithIcon(theme.DeleteIcon()).In(widgets.Bad)
	}
	if from.Name != "" {
		button.Named(from.Name)
	}
	return button.EnabledIf(!from.Disabled)
}

func (t *Tracker) stepper(from *view.Stepper) *fyne.Container {
	stepper := widgets.Stepper{Name: from.Name, Value: from.Value, Low: from.Low, High: from.High, OnChange: func(value int) { t.make(from.To(value)) }}
	if from.Signed {
		stepper.Show = widgets.SignedFigure
	}
	return stepper.Build()
}

// typing is a text that is sent once.
func (d *sheetDialog) typing(field view.Field) object {
	send := func(text string) { d.closingWith(field.With(text)) }
	if d.typed == nil {
		d.typed = widgets.NewField(field.Name, "", nil)
	}
	d.typed.OnSubmitted = send
	return widgets.Column(widgets.Gap, suggestionButtons(field.Suggested, "", send),
		widgets.Row(widgets.Gap, widgets.Grow(d.typed), widgets.NewButton(field.Verb, func() { send(d.typed.Value()) }).As(widgets.Primary)))
}

// storing keeps one widget for each field, so that a change elsewhere leaves what is being typed.
func (d *sheetDialog) storing(field view.Field) object {
	stored := d.stored[field.Name]
	if stored == nil {
		widget := widgets.NewField(field.Name, "", nil)
		if field.Long {
			widget = widgets.NewArea(field.Name, "", 5, nil)
		}
		stored = d.newStoredField(widget, func() (string, bool) {
			now := d.current().Field(field.Name)
			return now.Value, now.With != nil
		}, func(text string) tracker.Command { return d.current().Field(field.Name).With(text).Commands[0] })
		stored.suggestIfAmong(field.Suggested)
		d.stored[field.Name] = stored
		d.dialog.keep(append(d.dialog.fields, stored)...)
	}
	return widgets.Column(widgets.Gap, stored.Field, suggestionButtons(field.Suggested, field.Value, func(text string) {
		stored.Put(text)
		stored.Suggesting()
		d.make(field.With(text))
	}))
}
