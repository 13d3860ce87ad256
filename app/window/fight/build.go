package fight

import (
	"strings"

	"fyne.io/fyne/v2"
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

func joined(names []string) string { return strings.Join(names, ", ") }
