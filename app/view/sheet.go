package view

import (
	"slices"

	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/tracker"
)

// Sheet is all that the GM can set by hand about one thing. It is made on demand, and is nil once that thing has gone.
type Sheet struct {
	Title   string
	Pages   []Page
	Actions []Button
}

// Fields lists those of all its pages.
func (s *Sheet) Fields() (fields []Field) {
	for _, page := range s.Pages {
		for _, section := range page.Sections {
			for _, row := range section.Rows {
				for _, control := range row.Controls {
					if control.Field != nil {
						fields = append(fields, *control.Field)
					}
				}
			}
		}
	}
	return fields
}

// Field finds one by its name. It is the zero Field where the sheet is nil, or has no such one.
func (s *Sheet) Field(name string) Field {
	if s == nil {
		return Field{}
	}
	for _, field := range s.Fields() {
		if field.Name == name {
			return field
		}
	}
	return Field{}
}

// Page is a part of a sheet, shown one at a time.
type Page struct {
	Title    string
	Sections []Section
}

// Section is rows under a heading, which may be "".
type Section struct {
	Heading, Note string
	Rows          []Row
	// OneOf is set where the rows are the same buttons for different people, the likeliest first.
	OneOf bool
	// Person is whom it is about. Their aspects and stunts go under the rows.
	Person *Person
}

// Row is controls that belong together.
type Row struct {
	Label, Detail string
	Controls      []Control
	// Track gives the label its colour.
	Track *fate.Track
	// Invokes and Points are the free invokes or the fate points that it sets, to be shown as pips.
	Invokes []Side
	Points  int
}

// Control is one of these.
type Control struct {
	Button  *Button
	Stepper *Stepper
	Choice  *Choice
	Field   *Field
}

// Button makes a move. A Switch shows whether it is On, and its move turns it the other way.
type Button struct {
	Move
	// Name tells it from others with the same label.
	Name, Detail string
	Switch, On   bool
	// Closes is set where the sheet has done its job with that move, and Grave for one that takes something away.
	Closes, Grave, Disabled bool
}

// Stepper is a number that is set one up or down.
type Stepper struct {
	Name             string
	Value, Low, High int
	Signed           bool
	To               func(int) Move
}

// Less is nil at the lowest.
func (s Stepper) Less() *Move { return s.step(-1) }

// More is nil at the highest.
func (s Stepper) More() *Move { return s.step(1) }

func (s Stepper) step(by int) *Move {
	if to := s.Value + by; (by > 0 || to >= s.Low) && (by < 0 || to <= s.High) {
		return new(s.To(to))
	}
	return nil
}

// Figure is the value as it is shown.
func (s Stepper) Figure() string {
	if s.Signed {
		return fate.Signed(s.Value)
	}
	return phrase.Numbered("{n}", s.Value)
}

// Choice is one of several. A Long one is folded away until it is asked for.
type Choice struct {
	Setting
	Long bool
}

// Field is a text. One with a Verb is sent by a button of that name, and ends the sheet. Any other is what is stored.
type Field struct {
	Name, Value, Verb string
	Long              bool
	Suggested         []string
	With              func(string) Move
}

func about(message, name string) string { return phrase.Fill(message, phrase.With{"name": name}) }

func doing(label string, commands ...tracker.Command) Button {
	return Button{Move: Move{Label: label, Commands: commands}}
}

func closing(label string, commands ...tracker.Command) Button {
	button := doing(label, commands...)
	button.Closes = true
	return button
}

func removing(label string, command tracker.Command) Button {
	button := closing(label, command)
	button.Grave = true
	return button
}

// switching takes the command that turns it the other way.
func switching(label string, on bool, turn tracker.Command) Button {
	button := doing(label, turn)
	button.Switch, button.On = true, on
	return button
}

func (b Button) named(name string) Button {
	b.Name = name
	return b
}

func (b Button) enabledIf(possible bool) Button {
	b.Disabled = !possible
	return b
}

func buttons(all ...Button) Row {
	var row Row
	for i := range all {
		row.Controls = append(row.Controls, Control{Button: &all[i]})
	}
	return row
}

func (s Stepper) setting(command func(int) tracker.Command) Control {
	s.To = func(value int) Move { return ByHand(command(value)) }
	return Control{Stepper: &s}
}

func (f Field) setting(command func(string) tracker.Command) Control {
	f.With = func(text string) Move { return ByHand(command(text)) }
	return Control{Field: &f}
}

func choosing[T comparable](label string, all []T, chosen T, choice func(T) (string, tracker.Command)) Control {
	setting := Setting{Label: label, Chosen: slices.Index(all, chosen)}
	for _, one := range all {
		setting.Choices = append(setting.Choices, labelled(choice(one)))
	}
	return Control{Choice: &Choice{Setting: setting}}
}

func (c Control) folded() Control {
	c.Choice.Long = true
	return c
}

func row(label string, controls ...Control) Row { return Row{Label: label, Controls: controls} }

func section(heading string, rows ...Row) Section { return Section{Heading: heading, Rows: rows} }

func onePage(title string, sections ...Section) *Sheet {
	return &Sheet{Title: title, Pages: []Page{{Sections: sections}}}
}

func labelled(label string, command tracker.Command) Move { return doing(label, command).Move }

// Empty reports whether there is nothing to put under the heading.
func (s Section) Empty() bool {
	return s.Note == "" && s.Person == nil && !slices.ContainsFunc(s.Rows, func(row Row) bool { return row.Label != "" || len(row.Controls) > 0 })
}
