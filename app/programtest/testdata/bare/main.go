// Bare is the least that a Fyne program can be, at Drydock's size: the floor for the start-up benchmark.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window := app.NewWithID("games.drydock.Bare").NewWindow("Bare")
	window.SetContent(widget.NewLabel("One label"))
	window.Resize(fyne.NewSize(1280, 800))
	window.CenterOnScreen()
	window.ShowAndRun()
}
