package fight

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2/theme"

	"drydock/app/window/widgets"
	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/tracker"
)

func (t *Tracker) showMapEditor() {
	name := widgets.NewField("Name of a new zone", "", nil)
	add := func() {
		zone := tracker.AddZone{Name: cmp.Or(strings.TrimSpace(name.Value()), phrase.Numbered("Zone {n}", len(t.e.Zones)+1))}
		if len(t.e.Zones) > 0 {
			zone.Touches = t.e.Zones[len(t.e.Zones)-1].ID
		}
		if t.do(zone) {
			name.Put("")
		}
	}
	name.OnSubmitted = func(string) { add() }
	t.open("The map", 620, func() (object, []object) {
		zones := each(t.e.Zones, func(zone encounter.Zone) object {
			var touching []string
			for _, other := range t.e.Zones {
				if t.e.Touch(zone.ID, other.ID) {
					touching = append(touching, other.Name)
				}
			}
			return widgets.NewButton(zone.Name, func() { t.showZone(zone.ID) }).WithDetail(about("touches {name}", cmp.Or(joined(touching), "nothing")))
		})
		return widgets.Column(widgets.Wide,
			widgets.Section("Zones", widgets.Grid(widgets.Tight+2, widgets.Scaled(180), zones...),
				widgets.Row(widgets.Gap, widgets.Grow(name), widgets.NewButton("Add the zone", add).WithIcon(theme.ContentAddIcon())),
				widgets.Small("A new zone touches the one before it. Tap a zone to change that.")),
			widgets.Section("Or replace it with a ready layout", layoutButtons(t.layOut))), nil
	})
	widgets.Focus(t.desk.Window.Canvas(), name)
}

func (t *Tracker) showZone(id encounter.ID) {
	name := t.newStoredField(widgets.NewField("Name of the zone", "", nil), func() (string, bool) {
		if zone := t.e.Zone(id); zone != nil {
			return zone.Name, true
		}
		return "", false
	}, func(text string) tracker.Command { return tracker.RenameZone{Zone: id, Name: text} })
	t.open("Zone", 540, func() (object, []object) {
		if t.e.Zone(id) == nil {
			return nil, nil
		}
		links := each(t.e.Zones, func(other encounter.Zone) object {
			return when(other.ID != id, func() object {
				return widgets.Toggle(other.Name, t.e.Touch(id, other.ID), func(on bool) { t.do(tracker.LinkZones{A: id, B: other.ID, Linked: on}) })
			})
		})
		add := widgets.NewButton("Aspect", func() { t.showNewAspect(encounter.Actor{Who: id}) }).WithIcon(theme.ContentAddIcon()).As(widgets.Outlined)
		body := widgets.Column(widgets.Wide, name.Field, widgets.Section("Touches", widgets.Flow(widgets.Tight+2, links...)),
			widgets.Section("Aspects", widgets.Flow(widgets.Tight, append(t.aspectButtons(t.seen.AspectsOn(id)), add)...)))
		return body, []object{
			widgets.NewButton("The whole map", t.showMapEditor),
			widgets.NewButton("Remove the zone", t.closing(tracker.RemoveZone{Zone: id})).WithIcon(theme.DeleteIcon()).In(widgets.Bad),
		}
	}).keep(name)
}
