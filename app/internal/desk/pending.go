package desk

import (
	"io"

	"fyne.io/fyne/v2"

	"drydock/data/encounter"
	"drydock/data/ship"
)

// Print offers to print ships. With none it offers blank sheets and the rules references.
func (d *Desk) Print(_ []ship.Ship) {}

// PrintEncounter offers to print a fight as it stands.
func (d *Desk) PrintEncounter(_ *encounter.Encounter) {}

// Share shows a ship's share code, and offers to save it as a file.
func (d *Desk) Share(_ ship.Ship) {}

// Import asks for a file or a share code.
func (d *Desk) Import() {}

// ImportURIs imports files that were dropped on the window.
func (d *Desk) ImportURIs(_ []fyne.URI) {}

// Save renders a file, and asks where to put it.
func (d *Desk) Save(_ string, _ func(io.Writer) error) {}

// ShowRules shows the manual's text of a rule set.
func (d *Desk) ShowRules(_ ship.Rules) {}

func (d *Desk) showOpenDialog(func(string, io.ReadCloser))          {}
func (d *Desk) showSaveDialog(string, func(string, io.WriteCloser)) {}
