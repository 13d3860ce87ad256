package fight

import (
	"drydock/app/view"
	"drydock/app/window/widgets"
	"drydock/app/window/widgets/fightparts"
)

// inTheFray has a line on a card for each boarder, and for whoever aboard has been attacked or hurt.
func (b *board) inTheFray(card view.Card) object {
	t, people := b.t, card.InTheFray()
	return when(len(people) > 0, func() object {
		return widgets.Column(widgets.Tight, each(people, func(person view.Person) object {
			name := widgets.NewButton(view.WithCount(personFigure(person), person.Count), func() { t.show(view.PeopleForm.OfPerson(person.Actor)) })
			name.Named(about("Person {name}", person.Name)).Sized(12, true).As(widgets.Outlined).In(fightparts.ColourOf(person.Side)).Lines(1)
			parts := append([]object{name}, each(person.Badges(), func(badge view.Badge) object { return widgets.Badge(toneColours[badge.Tone], badge.Text) })...)
			boxes, taps := view.Card{Name: person.Name, Harm: person.Harm}, b.harmTaps(person.Actor)
			if widgets.Target() >= widgets.TouchTarget {
				parts = append(parts, harmBoxesUnderLabels(boxes, widgets.Target(), taps))
			} else {
				parts = append(parts, harmBoxes(boxes, widgets.Scaled(28), 10, taps))
			}
			return widgets.Flow(widgets.Tight, append(parts, t.aspectButtons(person.Wounds())...)...)
		})...)
	})
}

// inTheFray is the same for the player view.
func (f tvFit) inTheFray(card view.Card) []object {
	z := f.zoom
	return each(card.InTheFray(), func(person view.Person) object {
		parts := []object{widgets.Strong(view.WithCount(personFigure(person), person.Count)).Sized(textSize(14 * z)).In(fightparts.ColourOf(person.Side)).Lines(1)}
		for _, badge := range person.Badges() {
			parts = append(parts, widgets.Strong(badge.Text).Sized(textSize(13*z)).In(toneColours[badge.Tone]).Lines(1))
		}
		parts = append(parts, gauges(view.Harm{Tracks: person.Harm.Tracks}, smallestText, textSize(0)))
		for _, wound := range person.Wounds() {
			parts = append(parts, fightparts.AspectButton(wound, textSize(14*z), nil))
		}
		return widgets.Flow(widgets.Gap, parts...)
	})
}
