package editor

import (
	"errors"

	"fyne.io/fyne/v2"

	"drydock/app/window/editor/editing"
	"drydock/app/window/widgets"
	"drydock/builder/edit"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// recovery is the dialog for the overcome roll that starts a consequence's recovery.
type recovery[T edit.Subject] struct {
	frame   *editing.Frame[T]
	entryID string
	slot    fate.Severity
	bonus   int
	dice    *fate.Dice
	name    *widgets.Field
	dialog  *widgets.Dialog

	result, complaint *fyne.Container
	accept            *widgets.Button
}

func showRecovery[T edit.Subject](fr *editing.Frame[T], slot fate.Severity) {
	subject := edit.SharedOf(&fr.Open.Value)
	suggested, hint := subject.RecoveryBonus()
	r := &recovery[T]{frame: fr, entryID: fr.Open.ID, slot: slot, bonus: suggested, result: widgets.Slot(), complaint: widgets.Slot()}
	r.name = widgets.NewField("Its new name, such as Patched and holding", "", nil)
	r.accept = widgets.NewButton("Start the recovery", r.start).As(widgets.Primary).EnabledIf(false)
	bonus := widgets.Stepper{
		Name: "bonus", Value: r.bonus, Low: -ship.MaxNumber, High: ship.MaxNumber, Show: widgets.SignedFigure,
		OnChange: func(bonus int) { r.bonus = bonus; r.show() },
	}
	rolled := func(dice fate.Dice) { r.dice = &dice; r.show() }
	values := phrase.With{"consequence": subject.Damage.Consequence(slot), "difficulty": fate.Rung(subject.Absorbs(slot)), "wait": subject.Wait(slot)}
	r.dialog = widgets.ShowDialog(fr.Canvas(), phrase.Fill("Recover: {consequence}", values), 540, widgets.Column(widgets.Gap,
		widgets.Body(phrase.Fill("Overcome {difficulty} to begin. It then clears after {wait}.", values)),
		widgets.Row(widgets.Gap, widgets.Grow(widgets.Column(0, widgets.Strong("Bonus"), widgets.Small(hint))), bonus.Build(),
			widgets.NewButton("Roll", func() { rolled(fate.Throw(fr.Env.Random)) }).WithIcon(widgets.DiceIcon).As(widgets.Chosen)),
		widgets.Section("Or real dice", widgets.DiceKeys("Dice", rolled)),
		r.result, r.name, r.complaint), r.accept)
}

// roll applies the dice and the bonus to a copy of the ship or person.
func (r *recovery[T]) roll(s edit.Shared) fate.Outcome {
	return s.Recover(r.slot, r.dice.Sum()+r.bonus, r.name.Value())
}

var recoveryOutcomes = map[fate.Outcome]string{
	fate.Fail:    "It fails, and the consequence stays as it is.",
	fate.Tie:     "A tie: the recovery begins, at a minor cost.",
	fate.Success: "It works: the recovery begins.",
	fate.Style:   "It works with style: the recovery begins, with a boost.",
}

func (r *recovery[T]) show() {
	if r.dice == nil {
		return
	}
	tried := edit.SharedOf(new(r.frame.Changed(func(*T) {})))
	outcome := r.roll(tried)
	sum := phrase.Fill("{total} against {difficulty}",
		phrase.With{"total": fate.Signed(r.dice.Sum() + r.bonus), "difficulty": fate.Signed(tried.Absorbs(r.slot))})
	widgets.Fill(r.result, widgets.Box{Wash: widgets.OutcomeColour(outcome)}.Around(widgets.Gap+2, widgets.Gap,
		widgets.Row(widgets.Wide, widgets.Dice(*r.dice, 28), widgets.Grow(widgets.Column(0, widgets.Strong(sum), widgets.Body(recoveryOutcomes[outcome]).Sized(13))))))
	r.accept.EnabledIf(outcome != fate.Fail)
	r.dialog.Settle()
}

func (r *recovery[T]) start() {
	change := onShared[T](func(s edit.Shared) { r.roll(s) })
	err := r.frame.Check(change)
	if open := &r.frame.Open; open.ID != r.entryID || edit.SharedOf(&open.Value).Damage.Consequence(r.slot) == "" {
		err = errors.New("that consequence has gone in the meantime")
	}
	if err != nil {
		widgets.Fill(r.complaint, widgets.Callout(widgets.Bad, phrase.Sentence(err.Error())))
		r.dialog.Settle()
		return
	}
	r.dialog.Close()
	r.frame.Edit(change)
}
