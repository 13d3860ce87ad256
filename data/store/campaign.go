package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// receipt is what an ending wrote to one ship, and what it wrote over.
type receipt struct {
	Written encounter.Carry `json:"written"`
	Before  encounter.Carry `json:"before"`
}

// settleCampaign brings the library into line with a move of the cursor, before that move is written.
func settleCampaign(l *link, to EncounterRecord) error {
	wasOver, err := one[bool](l, "SELECT ended FROM encounters WHERE id = ?", to.ID)
	switch ending := to.State.Ending; {
	case err != nil:
		return err
	case wasOver && ending == nil:
		return revertEnding(l, to.ID)
	case !wasOver && ending != nil && to.Step > 0: // an ending at step 0 is a copy of another encounter's
		return applyEnding(l, to.ID, ending)
	}
	return nil
}

func applyEnding(l *link, id string, ending *encounter.Ending) error {
	if err := applyToPeople(l, id, ending); err != nil {
		return err
	}
	var receipts []receipt
	for _, carry := range ending.Carries {
		record, err := liveShip(l, carry.ShipID)
		if errors.Is(err, ErrNotFound) || (err == nil && !record.Ship.Recurring) {
			continue
		}
		if err != nil {
			return err
		}
		receipts = append(receipts, receipt{Written: carry, Before: encounter.CarryOf(record.Ship)})
		if err := carryOnto(l, record, carry.Apply); err != nil {
			return err
		}
	}
	document, err := json.Marshal(receipts)
	if err != nil {
		return err
	}
	return l.exec("UPDATE encounters SET receipts = ?, pool_banked = ? WHERE id = ?", document, ending.NextPool, id)
}

func revertEnding(l *link, id string) error {
	receipts, err := loadReceipts(l, id)
	if err == nil {
		err = revertPeople(l, id)
	}
	if err != nil {
		return err
	}
	for _, done := range slices.Backward(receipts) {
		record, err := loadShip(l, done.Written.ShipID)
		if errors.Is(err, ErrNotFound) { // it was deleted, and is gone for good
			continue
		}
		if err != nil {
			return err
		}
		if err := carryOnto(l, record, func(s *ship.Ship) { done.Written.Revert(s, done.Before) }); err != nil {
			return err
		}
	}
	return l.exec("UPDATE encounters SET receipts = NULL, pool_banked = 0 WHERE id = ?", id)
}

func loadReceipts(l *link, id string) ([]receipt, error) {
	document, err := one[[]byte](l, "SELECT receipts FROM encounters WHERE id = ?", id)
	if err != nil || document == nil {
		return nil, err
	}
	var receipts []receipt
	err = decode("ending", documentVersion, document, &receipts)
	return receipts, err
}

// carryOnto changes a ship outside its own history of edits.
func carryOnto(l *link, record ShipRecord, change func(*ship.Ship)) error {
	before := record.Ship.Clone()
	change(&record.Ship)
	if sameContent(before, record.Ship) {
		return nil
	}
	if err := record.Ship.Validate(); err != nil {
		return fmt.Errorf("%s cannot carry this over: %w", before.Name, err)
	}
	_, err := putShip(l, record)
	return err
}

// drawBankedPool counts what is drawn against the encounter that banked it, so that undoing and
// redoing that one's end cannot pay the same points again.
func drawBankedPool(l *link, e *encounter.Encounter, log []encounter.Entry) (*encounter.Encounter, []encounter.Entry, error) {
	points, err := one[int](l, "SELECT coalesce(sum(pool_banked - pool_drawn), 0) FROM encounters WHERE pool_banked > pool_drawn")
	if err != nil {
		return e, log, err
	}
	stored, err := loadStored(l)
	if err == nil && stored.Upkeep.BankedPool > 0 {
		points += stored.Upkeep.BankedPool
		stored.Upkeep.BankedPool = 0
		err = putStored(l, stored)
	}
	if err != nil || points == 0 {
		return e, log, err
	}
	e = e.Clone()
	e.GMPool += points
	line := phrase.Counted(points, "The GM's pool gains {n} fate point owed from earlier encounters.", "The GM's pool gains {n} fate points owed from earlier encounters.")
	log = append(slices.Clip(log), encounter.Entry{Text: line})
	return e, log, l.exec("UPDATE encounters SET pool_drawn = pool_banked WHERE pool_banked > pool_drawn")
}
