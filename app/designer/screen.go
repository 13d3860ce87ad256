// Package designer is the Ships screen: the library, and the editor of the ship that is open.
package designer

import (
	"fyne.io/fyne/v2"

	"drydock/app/internal/desk"
	"drydock/app/kit"
)

// Screen is the Ships screen.
type Screen struct {
	desk *desk.Desk
	root *fyne.Container
}

// New builds the screen.
func New(d *desk.Desk) *Screen { return &Screen{desk: d, root: kit.Slot()} }

// Content is what the window shows.
func (s *Screen) Content() fyne.CanvasObject { return s.root }

// Reload reads the library and the table's options again.
func (s *Screen) Reload() {}

// Select opens a ship.
func (s *Screen) Select(_ string) {}

// NewShip adds an empty ship and opens it.
func (s *Screen) NewShip() {}

// FocusSearch puts the cursor in the library's search field.
func (s *Screen) FocusSearch() {}

// Undo takes back the last edit.
func (s *Screen) Undo() {}

// Redo makes again the edit that was last undone.
func (s *Screen) Redo() {}

// Print offers to print the open ship.
func (s *Screen) Print() { s.desk.Print(nil) }

// Share offers the open ship's share code and files.
func (s *Screen) Share() {}
