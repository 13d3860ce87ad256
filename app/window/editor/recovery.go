package editor

import (
	"errors"

	"fyne.io/fyne/v2"

	"drydock/app/window/widgets"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// recovery is the dialog for the overcome roll that starts a consequence's recovery.
type recovery struct {
	bench  *bench
	shipID string
	slot   fate.Severity
	bonus  int
	dice   *fate.Dice
	name   *widgets.Field
	dialog *widgets.Dialog

	result, complaint *fyne.Container
	accept            *widgets.Button
}

func (b *bench) showRecovery(slot fate.Severity) {
	design := &b.open.Value
	r := &recovery{bench: b, shipID: design.ID, slot: slot, result: widgets.Slot(), complaint: widgets.Slot()}
	hint := "The skill of whoever does the work, and any invokes"
	if best := b.keeper.mender(); best != nil {
		r.bonus = best.Skills[ship.Engineering]
		hint = phrase.Fill("{member}'s {skill}, or another skill, and any invokes",
			phrase.With{"member": design.RuleSet().CrewLabel(best), "skill": design.RuleSet().SkillLabel(ship.Engineering)})
	}
	r.name = widgets.NewField("Its new name, such as Patched and holding", "", nil)
	r.accept = widgets.NewButton("Start the recovery", r.start).As(widgets.Primary).EnabledIf(false)
	bonus := widgets.Stepper{
		Name: "bonus", Value: r.bonus, Low: -ship.MaxNumber, High: ship.MaxNumber, Show: widgets.SignedFigure,
		OnChange: func(bonus int) { r.bonus = bonus; r.show() },
	}
	rolled := func(dice fate.Dice) { r.dice = &dice; r.show() }
	values := phrase.With{"consequence": design.Damage.Consequence(slot), "difficulty": fate.Rung(design.RuleSet().Absorbs(slot)), "wait": b.keeper.wait(slot)}
	r.dialog = widgets.ShowDialog(b.canvas(), phrase.Fill("Recover: {consequence}", values), 540, widgets.Column(widgets.Gap,
		widgets.Body(phrase.Fill("Overcome {difficulty} to begin. It then clears after {wait}.", values)),
		widgets.Row(widgets.Gap, widgets.Grow(widgets.Column(0, widgets.Strong("Bonus"), widgets.Small(hint))), bonus.Build(),
			widgets.NewButton("Roll", func() { rolled(fate.Throw(b.env.Random)) }).WithIcon(widgets.DiceIcon).As(widgets.Chosen)),
		widgets.Section("Or real dice", widgets.DiceKeys("Dice", rolled)),
		r.result, r.name, r.complaint), r.accept)
}

func (s *Screen) wait(slot fate.Severity) string { return slot.ShipWait() }

// mender is the best engineer aboard.
func (s *Screen) mender() *ship.Crew {
	var best *ship.Crew
	for i := range s.open.Value.Crew {
		member := &s.open.Value.Crew[i]
		if skill, listed := member.Skills[ship.Engineering]; listed && !member.Vacant && (best == nil || skill > best.Skills[ship.Engineering]) {
			best = member
		}
	}
	return best
}

// attempt is the ship as the roll would leave it.
func (r *recovery) attempt() (recovered ship.Ship, outcome fate.Outcome) {
	recovered = r.bench.edited(func(s *ship.Ship) { outcome = s.Recover(r.slot, r.dice.Sum()+r.bonus, r.name.Value()) })
	return recovered, outcome
}

var recoveryOutcomes = map[fate.Outcome]string{
	fate.Fail:    "It fails, and the consequence stays as it is.",
	fate.Tie:     "A tie: the recovery begins, at a minor cost.",
	fate.Success: "It works: the recovery begins.",
	fate.Style:   "It works with style: the recovery begins, with a boost.",
}

func (r *recovery) show() {
	if r.dice == nil {
		return
	}
	_, outcome := r.attempt()
	sum := phrase.Fill("{total} against {difficulty}",
		phrase.With{"total": fate.Signed(r.dice.Sum() + r.bonus), "difficulty": fate.Signed(r.bench.open.Value.RuleSet().Absorbs(r.slot))})
	widgets.Fill(r.result, widgets.Box{Wash: widgets.OutcomeColour(outcome)}.Around(widgets.Gap+2, widgets.Gap,
		widgets.Row(widgets.Wide, widgets.Dice(*r.dice, 28), widgets.Grow(widgets.Column(0, widgets.Strong(sum), widgets.Body(recoveryOutcomes[outcome]).Sized(13))))))
	r.accept.EnabledIf(outcome != fate.Fail)
	r.dialog.Settle()
}

func (r *recovery) start() {
	b := r.bench
	recovered, _ := r.attempt()
	err := b.keeper.check(recovered)
	if b.open.Value.ID != r.shipID || b.open.Value.Damage.Consequence(r.slot) == "" {
		err = errors.New("that consequence has gone in the meantime")
	}
	if err != nil {
		widgets.Fill(r.complaint, widgets.Callout(widgets.Bad, phrase.Sentence(err.Error())))
		r.dialog.Settle()
		return
	}
	r.dialog.Close()
	b.keeper.save(recovered, "")
}
