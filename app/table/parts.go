package table

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/portrait"
	"drydock/app/internal/view"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/phrase"
)

// This file has the parts that the tracker and the player view both draw.

func colourOf(side view.Side) kit.Colour { return kit.SideColour(int(side)) }

func sideColour(e *encounter.Encounter, side encounter.Side) kit.Colour {
	return colourOf(view.SideOf(e, side))
}

var toneColours = map[view.Tone]kit.Colour{view.Quiet: kit.Muted, view.Warning: kit.Warn, view.Grave: kit.Bad}

// about words a caption that has one name in it.
func about(message, name string) string { return phrase.Fill(message, phrase.With{"name": name}) }

// markedIfHidden shows the GM what the players do not see.
func markedIfHidden(button *kit.Button, hidden bool) *kit.Button {
	if hidden {
		button.WithIcon(theme.VisibilityOffIcon())
	}
	return button
}

func pointPips(points int) []kit.Colour {
	return slices.Repeat([]kit.Colour{kit.Accent}, view.Pips(points))
}

func invokePips(holders []view.Side) []kit.Colour {
	pips := make([]kit.Colour, len(holders))
	for i, holder := range holders {
		pips[i] = colourOf(holder)
	}
	return pips
}

func aspectButton(aspect view.Aspect, size float32, onTap func()) *kit.Button {
	button := kit.NewButton(aspect.Label, onTap).Sized(size, false).Leading().In(badIf(aspect.Consequence)).WithPips(invokePips(aspect.Free)...)
	if aspect.Own {
		button.As(kit.Outlined)
	}
	return markedIfHidden(button, aspect.Hidden)
}

func badIf(bad bool) kit.Colour {
	if bad {
		return kit.Bad
	}
	return ""
}

const longestInOrder = 28

func turnButton(turn view.Turn, size float32, onTap func()) *kit.Button {
	button := kit.NewButton(kit.Shorten(turn.Name, longestInOrder), onTap).Named(about("Turn of {name}", turn.Name)).Sized(size, true).In(colourOf(turn.Side)).Lines(1)
	switch {
	case turn.Up:
		button.As(kit.Primary)
	case turn.Done:
		button.As(kit.Quiet).In(kit.Muted)
	default:
		button.As(kit.Outlined)
	}
	return markedIfHidden(button, turn.Hidden)
}

func cardBox(card view.Card) kit.Box {
	box := kit.Box{Fill: kit.Surface, Stripe: colourOf(card.Side)}
	switch {
	case card.Up:
		box.Edge = kit.Accent
	case card.Aimed:
		box.Edge = kit.Bad
	case card.Outside:
		box = kit.Box{Edge: kit.Line, Stripe: kit.Line}
	}
	return box
}

func counterBoxes(counter view.Counter, side float32, tap func(*view.Move) func()) object {
	boxes := kit.Flow(0)
	for i, box := range counter.Boxes {
		boxes.Add(kit.NewStressBox(counter.Name+" "+strconv.Itoa(i+1), i+1, kit.Accent, box.Marked, side, tap(box.Tap)))
	}
	return boxes
}

func tokenButton(token view.Token, picked bool, size float32, onTap func()) *kit.Button {
	button := kit.NewButton(token.Name, onTap).Named(about("Token {name}", token.Name)).Sized(size, true).In(colourOf(token.Side))
	button.As(kit.Chosen).WithIcon(theme.AccountIcon()).Lines(1)
	if !token.Likeness.Faceless && !token.Outside && !token.Hidden {
		button.WithArt(portrait.New(token.Likeness, kit.Scaled(max(28, 2.1*size))))
	}
	switch {
	case picked:
		button.As(kit.Primary)
	case token.Outside:
		button.As(kit.Outlined).In(kit.Muted).WithIcon(theme.CancelIcon())
	}
	return markedIfHidden(button, token.Hidden)
}

func zoneBox(edge kit.Colour, name object, contents []object, onTap func()) object {
	return kit.Box{Fill: kit.Surface, Edge: edge, OnTap: onTap}.Around(kit.Tight, kit.Tight,
		kit.Column(0, name, kit.Pad(kit.Tight, 2, kit.Flow(kit.Tight, contents...))))
}

func strip(heading string, items ...object) object {
	return kit.Row(kit.Tight, kit.Width(kit.Scaled(50), kit.Pad(kit.Tight, 0, kit.Heading(heading).Lines(1))), kit.Grow(kit.Flow(kit.Tight, items...)))
}
