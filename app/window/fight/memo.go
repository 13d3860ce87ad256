package fight

import (
	"reflect"

	"fyne.io/fyne/v2"

	"drydock/app/window/widgets"
)

// memo is a slot that is built anew only when what it shows has changed, which keeps a tap quick.
type memo[Model any] struct {
	slot  *fyne.Container
	shown *Model
}

func newMemo[Model any]() *memo[Model] { return &memo[Model]{slot: widgets.Slot()} }

// show reports whether it was built anew.
func (m *memo[Model]) show(model Model, build func(Model) object) bool {
	if m.shown != nil && reflect.DeepEqual(*m.shown, model) {
		return false
	}
	m.shown = new(model)
	widgets.Swap(m.slot, build(model))
	return true
}
