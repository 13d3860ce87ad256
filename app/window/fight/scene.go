package fight

import (
	"fyne.io/fyne/v2/theme"

	"drydock/app/view"
	"drydock/app/window/widgets"
	"drydock/app/window/widgets/fightparts"
)

type sceneModel struct {
	aspects  []view.Aspect
	counters []view.Counter
	// apart offers the switch between the cards and the map.
	apart, mapInFront bool
}

func (b *board) sceneStrip(scene sceneModel) object {
	t := b.t
	add := func(label, name string, tap func()) object {
		return widgets.NewButton(label, tap).Named(name).WithIcon(theme.ContentAddIcon()).As(widgets.Quiet).In(widgets.Muted)
	}
	items := append(t.aspectButtons(scene.aspects), each(scene.counters, func(counter view.Counter) object {
		name := widgets.NewButton(widgets.Shorten(counter.Name, 28), func() { t.show(view.CounterForm.Of(counter.ID)) }).Sized(12.5, true).As(widgets.Quiet).Lines(1)
		return widgets.Row(0, fightparts.MarkedIfHidden(name, counter.Hidden), counterBoxes(counter, widgets.Target(), t.making))
	})...)
	items = append(items, add("Aspect", "New aspect", t.showing(view.NewAspectForm)), add("Counter", "New counter", t.showing(view.NewCounterForm)))
	return widgets.Row(widgets.Gap, widgets.Grow(fightparts.Strip("Scene", items...)), when(scene.apart, func() object {
		front := 0
		if scene.mapInFront {
			front = 1
		}
		return widgets.Pad(2, 0, widgets.Segments([]string{"Cards", "Map"}, front, func(i int) {
			b.mapInFront, b.crowding = i == 1, spacious
			t.redraw()
		}))
	}))
}

func (t *Tracker) aspectButtons(aspects []view.Aspect) []object {
	return each(aspects, func(aspect view.Aspect) object {
		return fightparts.AspectButton(aspect, 12.5, func() { t.show(view.AspectForm.Of(aspect.ID)) })
	})
}
