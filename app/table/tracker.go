// Package table is the GM's side of Drydock: the list of encounters, the tracker, and the player view.
// It draws what package tracker offers, and turns taps into its commands.
package table

import (
	"errors"
	"fmt"
	"reflect"

	"fyne.io/fyne/v2"

	"drydock/app/internal/desk"
	"drydock/app/internal/printdialog"
	"drydock/app/internal/rulesdialog"
	"drydock/data/encounter"
	"drydock/data/store"
	"drydock/tracker"
)

type object = fyne.CanvasObject

// Host is what a tracker needs from the app around it. Any of it may be nil.
type Host struct {
	// Back leaves the tracker, where there is only one window.
	Back func()
	// Changed hears of each stored change.
	Changed func()
	// Open opens another encounter, and returns its tracker or nil.
	Open func(encounterID string) *Tracker
	// NewWindow makes the player view's window. Without it, the view takes over this one.
	NewWindow func(title string) fyne.Window
}

// Tracker is the screen on which one encounter is played.
type Tracker struct {
	desk   *desk.Desk
	host   Host
	record store.EncounterRecord
	// e and turn are the stored state, and where play stands in it.
	e    *encounter.Encounter
	turn tracker.Turn
	// oldNews is set once the turn has moved on from the last result.
	oldNews bool

	// sequel is the id of the encounter that was started from this one's end.
	sequel string

	pointing pointing
	screen   screen
	board    board
	story    story
	dialog   *liveDialog
	players  *playerView
}

// pointing is what the GM has tapped on the way to a command. It is forgotten with each change.
type pointing struct {
	// actor acts out of order.
	actor encounter.Actor
	// group is the place, counting from 1, of the offer whose choices are open.
	group int
	// token waits for a zone.
	token encounter.ID
	// doubt is an action that was refused, with the reason, and waits for an override.
	doubt  *encounter.Action
	reason string
}

// NewTracker opens an encounter.
func NewTracker(d *desk.Desk, encounterID string, host Host) (*Tracker, error) {
	record, err := d.Store.Encounter(encounterID)
	if err != nil {
		return nil, err
	}
	t := &Tracker{desk: d, host: host}
	t.adopt(record)
	if err := t.story.load(d.Store, record); err != nil {
		return nil, err
	}
	t.buildScreen()
	return t, nil
}

// Content is the whole screen.
func (t *Tracker) Content() fyne.CanvasObject { return t.screen.root }

// Name is the encounter's name.
func (t *Tracker) Name() string { return t.e.Name }

// Close closes the player view.
func (t *Tracker) Close() {
	t.closeDialog()
	if t.players != nil {
		t.players.close()
	}
}

// Reload shows what another copy of the program has stored, and follows a change of theme.
func (t *Tracker) Reload() {
	record, err := t.desk.Store.Encounter(t.record.ID)
	if err == nil && record.Revision != t.record.Revision {
		t.adopt(record)
		err = t.story.load(t.desk.Store, record)
	}
	if err != nil {
		t.fail(err)
	}
	t.restyle()
	t.redraw()
	t.redrawDialog()
}

// Undo takes back the last step.
func (t *Tracker) Undo() { t.travel(t.record.CanUndo, t.desk.Store.Undo) }

// Redo repeats the step that was last taken back.
func (t *Tracker) Redo() { t.travel(t.record.CanRedo, t.desk.Store.Redo) }

func (t *Tracker) travel(possible bool, move func(store.EncounterRecord) (store.EncounterRecord, error)) {
	t.closeDialog()
	if possible {
		t.show(move(t.record))
	}
}

// Roll throws the dice that the waiting roll needs, or with no such roll four dice for the table.
func (t *Tracker) Roll() {
	switch {
	case t.pointing.group != 0:
		t.desk.Notices.Tell("Pick one of the choices first. Then roll.")
	case t.e.Roll == nil:
		t.do(tracker.Toss{Dice: t.throw()})
	case t.e.Roll.Waiting() > 0:
		t.do(tracker.Throw(t.e, t.desk.Random)...)
	}
}

// Next accepts a roll whose dice have fallen, or else moves on to whoever is next.
func (t *Tracker) Next() {
	if t.e.Roll != nil {
		t.do(tracker.Accept{})
		return
	}
	t.do(tracker.Next{})
}

// Print opens the print dialog.
func (t *Tracker) Print() {
	t.closeDialog()
	printdialog.Encounter(t.desk, t.e)
}

// ShowRules opens the rules that this encounter plays.
func (t *Tracker) ShowRules() {
	t.closeDialog()
	rulesdialog.Show(t.desk, t.e.Rules)
}

// do applies commands as one stored step, and reports whether that worked.
func (t *Tracker) do(commands ...tracker.Command) bool {
	done := t.doQuietly(commands...)
	t.redrawDialog()
	return done
}

// doQuietly leaves an open dialog as it is, so that a field in it can store its text as it loses the focus.
func (t *Tracker) doQuietly(commands ...tracker.Command) bool {
	next, log, err := tracker.Apply(t.e, commands...)
	if err != nil {
		t.fail(err)
		return false
	}
	return t.commit(next, log)
}

func (t *Tracker) commit(next *encounter.Encounter, log []encounter.Entry) bool {
	return t.show(t.desk.Store.Commit(t.record, next, log))
}

// doing is a tap that applies commands.
func (t *Tracker) doing(commands ...tracker.Command) func() { return func() { t.do(commands...) } }

// show draws a record that has just been stored. After a failure the screen keeps the last one that was.
func (t *Tracker) show(record store.EncounterRecord, err error) bool {
	if errors.Is(err, store.ErrConflict) {
		t.Reload()
		t.fail(errors.New("this encounter was changed in another window, and is now shown as it is stored: nothing was overwritten"))
		return false
	}
	if err != nil {
		t.fail(fmt.Errorf("that was not saved: %w", err))
		return false
	}
	t.desk.Notices.Clear()
	t.clearDialogProblem()
	t.adopt(record)
	if err := t.story.follow(t.desk.Store, record); err != nil {
		t.fail(err)
	}
	t.redraw()
	if t.host.Changed != nil {
		t.host.Changed()
	}
	return true
}

func (t *Tracker) adopt(record store.EncounterRecord) {
	sameResult := t.e != nil && reflect.DeepEqual(t.e.Last, record.State.Last)
	before := t.turn.Up
	t.record, t.e, t.turn, t.pointing = record, record.State, tracker.TurnOf(record.State), pointing{}
	t.oldNews = sameResult && (t.oldNews || t.turn.Up != before)
}

// point changes what the GM is pointing at.
func (t *Tracker) point(at pointing) {
	t.pointing = at
	t.redraw()
}

// actor is whose actions are on offer.
func (t *Tracker) actor() encounter.Actor {
	if t.pointing.actor.Who != 0 {
		return t.pointing.actor
	}
	return t.turn.Up
}

// declare starts an action. One that the rules refuse waits, with the reason, for the GM to override it.
func (t *Tracker) declare(action encounter.Action) {
	next, log, err := tracker.Apply(t.e, tracker.Declare{Action: action})
	switch {
	case err == nil:
		t.commit(next, log)
	case action.Override || t.e.Roll != nil || t.e.Ending != nil:
		t.fail(err)
	default:
		t.point(pointing{actor: action.Actor, doubt: &action, reason: err.Error()})
	}
}

func (t *Tracker) fail(err error) {
	t.desk.Notices.Fail(err)
	t.showDialogProblem(err)
}
