package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/window/dialogs/logdialog"
	"drydock/app/window/screens"
	"drydock/app/window/widgets"
	"drydock/data/encounter"
)

// logButton opens the part of the ship's log that tells of whoever is open in the editor.
func logButton(env *screens.Env, kind encounter.RecordKind, open func() (id, name string)) fyne.CanvasObject {
	return widgets.Flow(widgets.Tight, widgets.NewButton("In the ship's log", func() {
		id, name := open()
		logdialog.ShowAbout(env, encounter.RecordID{Kind: kind, ID: id}, name)
	}).WithIcon(theme.HistoryIcon()).As(widgets.Outlined))
}
