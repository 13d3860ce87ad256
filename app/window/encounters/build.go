package encounters

import (
	"fyne.io/fyne/v2"

	"drydock/data/phrase"
)

type object = fyne.CanvasObject

// each builds a widget for each item.
func each[T any](items []T, build func(T) object) []object {
	objects := make([]object, len(items))
	for i, item := range items {
		objects[i] = build(item)
	}
	return objects
}

// when is what build makes if the condition holds, and otherwise nothing.
func when(condition bool, build func() object) object {
	if !condition {
		return nil
	}
	return build()
}

// about words a caption that has one name in it.
func about(message, name string) string { return phrase.Fill(message, phrase.With{"name": name}) }
