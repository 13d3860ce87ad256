package table

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/labels"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/tracker"
)

func (m cardModel) box() kit.Box {
	box := kit.Box{Fill: kit.Surface, Stripe: m.colour}
	switch {
	case m.up:
		box.Edge = kit.Accent
	case m.aimed:
		box.Edge = kit.Bad
	case m.outside:
		box = kit.Box{Edge: kit.Line, Stripe: kit.Line}
	}
	return box
}

func (m cardModel) marker() object {
	switch {
	case m.up:
		return kit.Badge(kit.Accent, "UP")
	case m.aimed:
		return kit.Badge(kit.Bad, "TARGET")
	}
	return nil
}

func (t *Tracker) card(m cardModel) object {
	name := kit.NewButton(m.name, func() { t.tapCard(m.id) }).As(kit.Quiet).Sized(15, true).Leading().In(m.colour).Lines(1)
	if m.outside {
		name.In(kit.Muted)
	}
	header := kit.Row(kit.Tight, name, kit.Grow(kit.Small(m.detail).Lines(1)), m.marker(),
		kit.IconButton("Details of "+m.name, theme.MoreVerticalIcon(), func() { t.showCombatant(m.id) }))
	extras := each(m.badges, func(b badge) object { return kit.Badge(b.colour, b.text) })
	extras = append(extras, t.chipButtons(m.chips)...)
	purses := each(m.purses, func(purse purseModel) object { return purse.button(12, t.showFatePoints) })
	boxes := t.harmBoxes(m)
	if m.brief && len(purses) > 0 {
		points := labels.Of(m.purses, func(purse purseModel) string { return fmt.Sprint(purse.points) })
		all := kit.NewButton("Fate "+strings.Join(points, separator), t.showFatePoints).Named("Fate points aboard " + m.name)
		purses = nil
		all.Sized(12, true).As(kit.Quiet).In(kit.Accent).Lines(1)
		if kit.Target() < kit.TouchTarget {
			boxes.Objects = append(boxes.Objects, all)
		} else { // touch cards are wide, and have no height to spare
			header.Objects = slices.Insert(header.Objects, 2, object(all))
		}
	}
	body := kit.Column(kit.Tight, kit.Pad(3, 0, kit.Small(m.numbers).Lines(3)), boxes, kit.Flow(kit.Tight, extras...), kit.Flow(0, purses...))
	box := m.box()
	box.OnTap = name.OnTap
	return box.Around(kit.Tight, kit.Tight, kit.Column(0, header, kit.Pad(kit.Gap-1, 3, body)))
}

func (t *Tracker) harmBoxes(m cardModel) *fyne.Container {
	mark := func(track fate.Track, box int) {
		t.do(tracker.MarkBox{Who: m.id, Track: track.Key, Box: box, Marked: !track.Marked[box]})
	}
	side := kit.Target()
	if side < kit.TouchTarget && m.tight {
		side = kit.Scaled(28) // a mouse needs less, and then three tracks fit on one line
	}
	return m.boxes(side, 10, mark, func(slot slotModel) { t.tapSlot(m.id, slot) })
}

// boxes draws the tracks and the consequence slots side by side. With nil taps they are only shown.
func (m cardModel) boxes(side, textSize float32, mark func(fate.Track, int), tapSlot func(slotModel)) *fyne.Container {
	group := func(label string, colour kit.Colour, boxes object) object {
		return kit.Column(0, kit.Pad(side*0.09, 0, kit.Heading(label).Sized(textSize).In(colour).Lines(1)), boxes)
	}
	var groups []object
	for _, track := range m.tracks {
		var tap func(int)
		if mark != nil {
			tap = func(box int) { mark(track, box) }
		}
		label, colour := track.Key.Label(), kit.TrackColour(track.Key)
		if track.Out {
			label, colour = label+" out", kit.Bad
		}
		if len(track.Marked) > 0 {
			groups = append(groups, group(label, colour, kit.StressBoxes(m.name, track, side, tap)))
		}
	}
	if len(m.slots) > 0 {
		label := "Consequences"
		if len(m.slots) < len(fate.Severities()) {
			label = "Cons."
		}
		groups = append(groups, group(label, kit.Muted, kit.Flow(0, each(m.slots, func(slot slotModel) object {
			var tap func()
			if tapSlot != nil {
				tap = func() { tapSlot(slot) }
			}
			colour := kit.Muted
			if slot.aspect != 0 {
				colour = kit.Bad
			}
			return kit.NewStressBox(m.name+" "+string(slot.slot), slot.slot.Absorbs(), colour, slot.aspect != 0, side, tap)
		})...)))
	}
	return kit.Flow(kit.Gap-2, groups...)
}

func (t *Tracker) tapSlot(who encounter.ID, slot slotModel) {
	if slot.aspect != 0 {
		t.showAspect(slot.aspect)
		return
	}
	t.showNewConsequence(who, slot.slot)
}

// tapCard picks the combatant as the target where one is wanted, and otherwise lets it act.
func (t *Tracker) tapCard(who encounter.ID) {
	if !t.aimAt(who) {
		t.point(pointing{actor: tracker.ActorFor(t.e, who)})
	}
}

func (t *Tracker) aimAt(who encounter.ID) bool {
	for _, choice := range t.openGroup().Choices {
		if choice.Action.Target == who {
			t.declare(choice.Action)
			return true
		}
	}
	return false
}
