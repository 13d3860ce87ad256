package table

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/labels"
	"drydock/app/internal/portrait"
	"drydock/app/internal/view"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/tracker"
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
		return kit.Badge(kit.Accent, "UP")
	case card.Aimed:
		return kit.Badge(kit.Bad, "TARGET")
	}
	return nil
}

func (b *board) card(m cardModel) object {
	t := b.t
	name := kit.NewButton(view.WithCount(m.Name, m.Count), func() { b.tapCard(m.ID) }).Named(m.Name).As(kit.Quiet).Sized(15, true).Leading().In(colourOf(m.Side)).Lines(1)
	name.WithArt(portrait.New(m.Likeness, kit.Target()-kit.Tight))
	details := kit.IconButton(about("Details of {name}", m.Name), theme.MoreVerticalIcon(), func() { t.showCombatant(m.ID) })
	reveal := when(m.Reveal != nil, func() object {
		return markedIfHidden(kit.NewButton(m.Reveal.Label, t.making(m.Reveal)), true).Named(about("Reveal {name}", m.Name)).Sized(12, true).As(kit.Outlined).Lines(1)
	})
	box := cardBox(m.Card)
	if m.Outside {
		name.OnTap = details.OnTap
		arrive := when(m.Arrive != nil, func() object {
			return kit.NewButton(m.Arrive.Label, t.making(m.Arrive)).Named(about("Call in {name}", m.Name)).As(kit.Chosen).Lines(1)
		})
		state := kit.Small(joined(labels.Of(m.Badges, func(badge view.Badge) string { return badge.Text }))).Lines(2)
		return box.Around(kit.Tight, 0, kit.Row(kit.Tight, name.In(kit.Muted), kit.Grow(kit.Pad(0, kit.Tight, state)), arrive, details))
	}
	header := kit.Row(kit.Tight, name, kit.Grow(kit.Small(m.Detail).Lines(1)), marker(m.Card), details)
	aspects, numbers, people := m.Aspects, m.Numbers, cast(m.Card)
	if !m.brief && len(m.Purses) == 0 && t.e.Combatant(m.ID).OnFoot {
		people = nil // all that they have is on the card
	}
	own := each(people, func(person view.Person) object {
		return personButton(person, 12, func() { t.showPersons(person.Actor) })
	})
	boxes := harmBoxes(m.Card, boxSide(m), 10, b.harmTaps(m.ID))
	lined := m.brief && kit.Target() < kit.TouchTarget && wordy(m.Harm.Tracks) // a finger's boxes are too tall for a line each
	if lined {
		boxes = harmLines(m.Card, kit.Scaled(25), b.harmTaps(m.ID))
	}
	if m.brief {
		aspects, numbers, own = slices.DeleteFunc(slices.Clone(aspects), view.Aspect.Idle), "", nil
	}
	if m.brief && len(people) > 0 {
		all := kit.NewButton(strings.Join(labels.Of(people, personFigure), view.Separator), func() { t.showPersons(encounter.Actor{Who: m.ID}) })
		all.Named(about("People aboard {name}", m.Name)).Sized(12, true).As(kit.Quiet).In(kit.Accent)
		switch {
		case kit.Target() < kit.TouchTarget && !lined:
			boxes.Add(all)
		case m.cramped: // these cards have no height to spare
			header = kit.Row(kit.Tight, name, kit.Grow(all.Leading()), marker(m.Card), details)
		default:
			own = append(own, all)
		}
	}
	if len(m.Stunts) > 0 && !m.cramped {
		own = append(own, stuntsButton(m.Stunts, 12, func() { t.showStunts(m.ID) }).Named(about("Stunts of {name}", m.Name)))
	}
	extras := each(m.Badges, func(badge view.Badge) object { return kit.Badge(toneColours[badge.Tone], badge.Text) })
	extras = slices.Concat([]object{reveal}, extras, t.aspectButtons(aspects))
	box.OnTap = name.OnTap
	body := kit.Column(kit.Tight, kit.Pad(3, 0, kit.Small(numbers).Lines(9)), boxes, kit.Flow(kit.Tight, extras...), kit.Flow(0, own...))
	return box.Around(kit.Tight, kit.Tight-2, kit.Column(0, header, kit.Pad(kit.Gap-1, 3, body)))
}

func boxSide(m cardModel) float32 {
	if kit.Target() < kit.TouchTarget && m.tight {
		return kit.Scaled(28) // a mouse needs less, and then three tracks fit on one line
	}
	return kit.Target()
}

func (b *board) harmTaps(who encounter.ID) harmTaps {
	return harmTaps{
		mark: func(track fate.Track, box int) {
			b.t.make(view.Mark(who, track, box))
		},
		slot: func(slot view.Slot) {
			if slot.Taken {
				b.t.showAspect(slot.Aspect)
			} else {
				b.t.showNewConsequence(who, slot.Key)
			}
		},
	}
}

// tapCard picks the combatant as the target where the GM has opened a choice of them, and otherwise lets it act.
func (b *board) tapCard(who encounter.ID) {
	if !b.aimAt(who) {
		b.t.point(pointing{choices: b.t.seen.ChoicesOf(tracker.ActorFor(b.t.e, who))})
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
