// Package labels words the choices and figures of controls, for all screens alike.
package labels

import (
	"fyne.io/fyne/v2"

	"drydock/app/window/widgets"
	"drydock/data/fate"
)

// Of words each item.
func Of[T any](items []T, label func(T) string) []string {
	worded := make([]string, len(items))
	for i, item := range items {
		worded[i] = label(item)
	}
	return worded
}

// SignedFigure shows a stepper's value as Fate writes it.
func SignedFigure(value int) fyne.CanvasObject { return widgets.Figure(fate.Signed(value)) }
