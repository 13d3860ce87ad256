package table

import (
	"fmt"

	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/tracker"
)

// subject is what the action pane is about.
type subject struct {
	actor            encounter.Actor
	group            int
	rolling, doubted bool
}

func (t *Tracker) subject() subject {
	if t.e.Roll != nil {
		return subject{actor: t.e.Roll.Action.Actor, rolling: true}
	}
	return subject{actor: t.actor(), group: t.pointing.group, doubted: t.pointing.doubt != nil}
}

// actionPane is what can be done now, and the footer that stays in view under it.
func (t *Tracker) actionPane() (pane, footer object) {
	switch {
	case t.e.Ending != nil:
		return t.endingPane()
	case t.e.Roll != nil:
		return t.rollPane()
	case t.pointing.doubt != nil:
		return t.doubtPane(), nil
	case t.pointing.group != 0:
		return t.choicesPane(t.openGroup()), nil
	}
	offers, handOver := t.offersPane(), t.handOverPane()
	acted := t.upHasActed() && t.pointing.actor.Who == 0
	// The offers keep their place from turn to turn, unless the last result still wants something of the GM.
	last, urgent := t.lastResult()
	switch urgent = urgent && !t.oldNews; {
	case acted && urgent:
		pane = kit.Column(kit.Wide, last, handOver, offers)
	case acted:
		pane = kit.Column(kit.Wide, handOver, last, offers)
	case urgent:
		pane = kit.Column(kit.Wide, last, offers, handOver)
	default:
		pane = kit.Column(kit.Wide, offers, handOver, last)
	}
	return pane, t.decidedFooter()
}

func (t *Tracker) upHasActed() bool {
	for _, seat := range t.turn.Order {
		if seat.Actor == t.turn.Up {
			return seat.Done
		}
	}
	return true
}

func (t *Tracker) offersPane() object {
	actor := t.actor()
	if actor.Who == 0 {
		return t.idleHint()
	}
	heading := " is up"
	var back object
	if actor != t.turn.Up {
		heading, back = ", out of turn", kit.IconButton("Back to the turn", theme.CancelIcon(), func() { t.point(pointing{}) })
	}
	var main, general, refused []object
	for i, offer := range tracker.Offers(t.e, actor) {
		button := t.offerButton(offer, func() { t.tapOffer(offer, i+1) })
		switch {
		case offer.Refusal != "":
			refused = append(refused, button)
		case offer.Bonus == nil:
			general = append(general, button)
		default:
			main = append(main, button)
		}
	}
	title := kit.Title(t.e.ActorName(actor) + heading).In(colourOf(t.e, actor.Who)).Lines(2)
	return kit.Column(kit.Tight+2, kit.Row(kit.Gap, kit.Grow(title), back),
		kit.Grid(kit.Tight+2, kit.Scaled(300), main...), kit.Even(kit.Tight+2, kit.Scaled(150), general...),
		kit.Grid(kit.Tight+2, kit.Scaled(300), refused...))
}

func (t *Tracker) idleHint() object {
	hint := "Nobody has anything left to do in this phase. Tap Next."
	switch {
	case len(t.turn.Successors) > 0, tracker.Decided(t.e):
		return nil
	case len(t.turn.Order) == 0:
		hint = "Once there are ships, whoever is up gets their actions here. You can also leave this side alone, and mark the cards by hand."
	}
	return kit.Body(hint).In(kit.Muted)
}

func (t *Tracker) offerButton(offer tracker.Offer, tap func()) *kit.Button {
	button := kit.NewButton(offer.Label, tap)
	switch {
	case offer.Refusal != "":
		return button.As(kit.Outlined).In(kit.Muted).WithDetail(kit.Sentence(offer.Refusal)).EnabledIf(!offer.Impossible)
	case offer.Roll != nil:
		against := offer.Roll.Parties[encounter.Opposing].Bonus
		button.WithDetail(itemised(offer.Bonus) + " against " + itemised(against) + "\n" + oddsLine(offer.Roll.Odds()))
	case offer.Bonus != nil:
		button.WithDetail(offer.Bonus.String())
	default:
		return button
	}
	return button.Sized(14, true).WithTrail(fate.Signed(offer.Bonus.Total()))
}

func (t *Tracker) tapOffer(offer tracker.Offer, group int) {
	if len(offer.Choices) == 0 {
		t.declare(offer.Action)
		return
	}
	t.point(pointing{actor: t.pointing.actor, group: group})
}

// openGroup is the offer whose choices are open, and has none where no group is.
func (t *Tracker) openGroup() tracker.Offer {
	if t.pointing.group == 0 {
		return tracker.Offer{}
	}
	return tracker.Offers(t.e, t.actor())[t.pointing.group-1]
}

func (t *Tracker) backRow(title string) object {
	back := kit.IconButton("Back to the actions", theme.NavigateBackIcon(), func() { t.point(pointing{actor: t.pointing.actor}) })
	return kit.Row(kit.Tight, back.As(kit.Plain), kit.Grow(kit.Pad(kit.Tight, 0, kit.Title(title).Sized(16).Lines(2))))
}

func (t *Tracker) choicesPane(group tracker.Offer) object {
	choices := each(group.Choices, func(choice tracker.Offer) object {
		button := t.offerButton(choice, func() { t.declare(choice.Action) }).Named("Choose " + choice.Label)
		if choice.Roll == nil || choice.Refusal != "" {
			return button
		}
		odds := choice.Roll.Odds()
		if choice.Action.Target != 0 {
			against := choice.Roll.Parties[encounter.Opposing].Bonus
			detail := "against " + itemised(against)
			if t.e.Combatant(choice.Action.Target).Side == t.e.Combatant(choice.Action.Actor.Who).Side {
				detail = "an ally, " + detail
				button.As(kit.Outlined)
			}
			button.In(colourOf(t.e, choice.Action.Target)).WithDetail(detail + "\n" + oddsLine(odds))
		}
		return button.WithTrail(percent(float64(odds.Success+odds.Style) / float64(odds.Of)))
	})
	title := t.e.ActorName(t.actor()) + ": " + group.Label
	if group.Bonus != nil {
		title += " at " + fate.Signed(group.Bonus.Total())
	}
	return kit.Column(kit.Gap, t.backRow(title), kit.Grid(kit.Tight+2, kit.Scaled(300), choices...))
}

func (t *Tracker) doubtPane() object {
	action := *t.pointing.doubt
	action.Override = true
	return kit.Column(kit.Gap, t.backRow("The rules say no"), kit.Callout(kit.Warn, kit.Sentence(t.pointing.reason)),
		kit.NewButton("Allow it anyway", func() { t.declare(action) }).WithDetail("The override goes in the log."),
		when(t.e.Zone(action.Place) != nil, func() object {
			return kit.NewButton("Just put it there", t.doing(tracker.Place{Who: action.Actor.Who, Zone: action.Place})).WithDetail("No roll, and no turn used.")
		}))
}

func (t *Tracker) handOverPane() object {
	if len(t.turn.Successors) == 0 {
		return nil
	}
	heading := "Hand over to"
	switch {
	case t.turn.Opens:
		heading = fmt.Sprintf("Who opens %s %d?", lower(t.turn.Period), t.e.Round+1)
	case t.turn.Up.Who == 0:
		heading = "Who goes?"
	}
	return kit.Section(heading, kit.Even(kit.Tight+2, kit.Scaled(150), each(t.turn.Successors, func(actor encounter.Actor) object {
		name := t.e.ActorName(actor)
		return kit.NewButton(name, t.doing(tracker.HandOver{To: actor})).Named("Hand over to " + name).As(kit.Chosen).In(colourOf(t.e, actor.Who))
	})...))
}

func (t *Tracker) decidedFooter() object {
	return when(tracker.Decided(t.e), func() object {
		detail := "Nobody is left able to act."
		if victor, _ := tracker.Victor(t.e); victor != "" {
			detail = "Only " + string(victor) + " can still act."
		}
		return kit.NewButton("End the encounter", t.doing(tracker.End{})).As(kit.Primary).In(kit.Good).WithDetail(detail)
	})
}
