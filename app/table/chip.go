package table

import (
	"fmt"

	"drydock/app/kit"
	"drydock/data/encounter"
)

// chip is an aspect as it is drawn.
type chip struct {
	id     encounter.ID
	label  string
	colour kit.Colour
	pips   []kit.Colour
	hidden bool
	plain  bool
}

func chipOf(e *encounter.Encounter, aspect encounter.Aspect) chip {
	c := chip{id: aspect.ID, label: aspect.Name, hidden: aspect.Hidden, plain: aspect.Kind == encounter.Permanent}
	switch {
	case aspect.Kind == encounter.Consequence:
		c.label, c.colour = aspect.Slot.Label()+": "+aspect.Name, kit.Bad
	case aspect.Boost:
		c.label = "Boost: " + aspect.Name
	}
	if aspect.Until > e.Round {
		c.label += fmt.Sprintf(", to round %d", aspect.Until)
	} else if aspect.Until != 0 {
		c.label += ", this round"
	}
	for _, holder := range aspect.Free {
		c.pips = append(c.pips, sideColour(e, holder))
	}
	return c
}

// chipsOn lists what is on a combatant, a zone or the scene. Brief leaves out a ship's own idle aspects.
func chipsOn(e *encounter.Encounter, place encounter.ID, brief bool) []chip {
	var chips []chip
	for _, aspect := range e.Aspects {
		if idle := aspect.Kind == encounter.Permanent && len(aspect.Free) == 0; aspect.On == place && (!brief || !idle) {
			chips = append(chips, chipOf(e, aspect))
		}
	}
	return chips
}

func (c chip) button(size float32, onTap func()) *kit.Button {
	button := kit.NewButton(c.label, onTap).Sized(size, false).Leading().In(c.colour).WithPips(c.pips...)
	if c.plain {
		button.As(kit.Outlined)
	}
	if c.hidden {
		button.WithIcon(hiddenIcon())
	}
	return button
}

func (t *Tracker) chipButtons(chips []chip) []object {
	return each(chips, func(c chip) object { return c.button(12.5, func() { t.showAspect(c.id) }) })
}
