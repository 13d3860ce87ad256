package fight

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"drydock/app/view"
	"drydock/app/window/slicesx"
	"drydock/app/window/widgets"
	"drydock/app/window/widgets/fightparts"
	"drydock/app/window/widgets/portrait"
	"drydock/data/encounter"
	"drydock/data/fate"
)

// cardModel is all that a card shows. Tight has smaller boxes, brief fewer details, and cramped no line to spare.
type cardModel struct {
	view.Card
	tight, brief, cramped bool
}

func (b *board) cardModel(card view.Card) cardModel {
	if picked := b.t.pointing.choices; picked != nil {
		card.Up = picked.Actor.Who == card.ID
	}
	brief := b.crowding >= briefPlayers || (b.crowding == briefOpponents && !card.Players)
	return cardModel{Card: card, tight: b.crowding > spacious || len(b.t.seen.Cards) > 4, brief: brief, cramped: b.crowding >= cramped}
}

func marker(card view.Card) object {
	switch {
	case card.Up:
		return widgets.Badge(widgets.Accent, "UP")
	case card.Aimed:
		return widgets.Badge(widgets.Bad, "TARGET")
	}
	return nil
}

func (b *board) card(m cardModel) object {
	t := b.t
	name := widgets.NewButton(view.WithCount(m.Name, m.Count), func() { b.tapCard(m.ID) }).Named(m.Name).As(widgets.Quiet).Sized(15, true).Leading().In(fightparts.ColourOf(m.Side)).Lines(1)
	name.WithArt(portrait.New(m.Likeness, widgets.Target()-widgets.Tight))
	details := widgets.IconButton(about("Details of {name}", m.Name), theme.MoreVerticalIcon(), func() { t.show(view.CombatantForm.Of(m.ID)) })
	reveal := when(m.Reveal != nil, func() object {
		return fightparts.MarkedIfHidden(widgets.NewButton(m.Reveal.Label, t.making(m.Reveal)), true).Named(about("Reveal {name}", m.Name)).Sized(12, true).As(widgets.Outlined).Lines(1)
	})
	box := cardBox(m.Card)
	if m.Outside {
		name.OnTap = details.OnTap
		arrive := when(m.Arrive != nil, func() object {
			return widgets.NewButton(m.Arrive.Label, t.making(m.Arrive)).Named(about("Call in {name}", m.Name)).As(widgets.Chosen).Lines(1)
		})
		state := widgets.Small(joined(slicesx.Map(m.Badges, func(badge view.Badge) string { return badge.Text }))).Lines(2)
		return box.Around(widgets.Tight, 0, widgets.Row(widgets.Tight, name.In(widgets.Muted), widgets.Grow(widgets.Pad(0, widgets.Tight, state)), arrive, details))
	}
	header := widgets.Row(widgets.Tight, name, widgets.Grow(widgets.Small(m.Detail).Lines(1)), marker(m.Card), details)
	aspects, numbers, people := m.Aspects, m.Numbers, cast(m.Card)
	if !m.brief && len(m.Purses) == 0 && t.e.Combatant(m.ID).IsPerson() {
		people = nil // all that they have is on the card
	}
	own := each(people, func(person view.Person) object {
		return personButton(person, 12, func() { t.show(view.PeopleForm.OfPerson(person.Actor)) })
	})
	boxes := harmBoxes(m.Card, boxSide(m), 10, b.harmTaps(m.ID))
	lined := m.brief && widgets.Target() < widgets.TouchTarget && wordy(m.Harm.Tracks) // a finger's boxes are too tall for a line each
	if lined {
		boxes = harmLines(m.Card, widgets.Scaled(25), b.harmTaps(m.ID))
	}
	if m.brief {
		aspects, numbers, own = slices.DeleteFunc(slices.Clone(aspects), view.Aspect.Idle), "", nil
	}
	if m.brief && len(people) > 0 {
		all := widgets.NewButton(strings.Join(slicesx.Map(people, personFigure), view.Separator), func() { t.show(view.PeopleForm.Of(m.ID)) })
		all.Named(about("People aboard {name}", m.Name)).Sized(12, true).As(widgets.Quiet).In(widgets.Accent)
		switch {
		case widgets.Target() < widgets.TouchTarget && !lined:
			boxes.Add(all)
		case m.cramped: // these cards have no height to spare
			header = widgets.Row(widgets.Tight, name, widgets.Grow(all.Leading()), marker(m.Card), details)
		default:
			own = append(own, all)
		}
	}
	if len(m.Stunts) > 0 && !m.cramped {
		own = append(own, fightparts.StuntsButton(m.Stunts, 12, func() { t.show(view.StuntsForm.Of(m.ID)) }).Named(about("Stunts of {name}", m.Name)))
	}
	extras := each(m.Badges, func(badge view.Badge) object { return widgets.Badge(toneColours[badge.Tone], badge.Text) })
	extras = slices.Concat([]object{reveal}, extras, t.aspectButtons(aspects))
	box.OnTap = name.OnTap
	body := widgets.Column(widgets.Tight, widgets.Pad(3, 0, widgets.Small(numbers).Lines(9)), boxes, widgets.Flow(widgets.Tight, extras...), widgets.Flow(0, own...))
	return box.Around(widgets.Tight, widgets.Tight-2, widgets.Column(0, header, widgets.Pad(widgets.Gap-1, 3, body)))
}

func boxSide(m cardModel) float32 {
	if widgets.Target() < widgets.TouchTarget && m.tight {
		return widgets.Scaled(28) // a mouse needs less, and then three tracks fit on one line
	}
	return widgets.Target()
}

func (b *board) harmTaps(who encounter.ID) harmTaps {
	return harmTaps{
		mark: func(track fate.Track, box int) {
			b.t.make(view.Mark(who, track, box))
		},
		slot: func(slot view.Slot) {
			if slot.Taken {
				b.t.show(view.AspectForm.Of(slot.Aspect))
			} else {
				b.t.show(view.Address{Kind: view.ConsequenceForm, ID: who, Slot: slot.Key})
			}
		},
	}
}

// tapCard picks the combatant as the target where the GM has opened a choice of them, and otherwise lets it act.
func (b *board) tapCard(who encounter.ID) {
	if !b.aimAt(who) {
		b.t.point(pointing{choices: b.t.seen.ChoicesOf(b.t.seen.ActorFor(who))})
	}
}

func (b *board) aimAt(who encounter.ID) bool {
	return b.t.takeOpen(func(choice view.Offer) bool { return choice.Target != nil && choice.Target.ID == who })
}

// takeOpen takes a choice of the group that the GM has tapped, and reports whether there was such a one.
func (t *Tracker) takeOpen(wanted func(view.Offer) bool) bool {
	group := max(t.pointing.group, t.pointing.aim)
	if group == 0 {
		return false
	}
	choices := t.choices().Offers[group-1].Choices
	at := slices.IndexFunc(choices, wanted)
	if at >= 0 {
		t.take(choices[at])
	}
	return at >= 0
}
