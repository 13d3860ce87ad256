package store

import (
	"database/sql"
	"encoding/json"

	"drydock/data/encounter"
	"drydock/data/ship"
)

// StepChangeTable has what each step of an encounter wrote to the records, for as long as its Undo and Redo may write it again.
type StepChangeTable struct{ tx *Tx }

// Add keeps a step's changes.
func (t StepChangeTable) Add(encounterID string, step int, changes []encounter.Change) error {
	for _, change := range changes {
		document, err := json.Marshal(change)
		if err == nil {
			err = t.tx.conn.exec("REPLACE INTO step_changes VALUES (?, ?, ?, ?, ?, ?, 0, ?)",
				encounterID, step, change.Subject.Kind, change.Subject.ID, change.Subject.Member, change.Part, document)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Between reads the changes of the steps from first to last, in order, without those that are suspended.
func (t StepChangeTable) Between(encounterID string, first, last int) (changes []encounter.Change, err error) {
	err = t.tx.conn.each("SELECT change FROM step_changes WHERE encounter = ? AND step BETWEEN ? AND ? AND NOT suspended ORDER BY step",
		func(rows *sql.Rows) error {
			var (
				document []byte
				change   encounter.Change
			)
			if err := rows.Scan(&document); err != nil {
				return err
			}
			err := decode("step", documentVersion, document, &change)
			changes = append(changes, change)
			return err
		}, encounterID, first, last)
	return changes, err
}

// DropAfter removes the changes of the later steps.
func (t StepChangeTable) DropAfter(encounterID string, step int) error {
	return t.tx.conn.exec("DELETE FROM step_changes WHERE encounter = ? AND step > ?", encounterID, step)
}

// ForgetRecord removes all that an encounter's steps changed of a record.
func (t StepChangeTable) ForgetRecord(encounterID string, id encounter.RecordID) error {
	return t.tx.conn.exec("DELETE FROM step_changes WHERE encounter = ? AND kind = ? AND record = ?", encounterID, id.Kind, id.ID)
}

const ofPart = " WHERE kind = ? AND record = ? AND member = ? AND part = ?"

// ForgetPart removes what an encounter's steps changed of one part of a condition.
func (t StepChangeTable) ForgetPart(encounterID string, subject encounter.Subject, part ship.Part) error {
	return t.tx.conn.exec("DELETE FROM step_changes"+ofPart+" AND encounter = ?", subject.Kind, subject.ID, subject.Member, part, encounterID)
}

// Suspend sets aside what every encounter's steps changed of one part of a condition, until Resume or DropSuspended.
func (t StepChangeTable) Suspend(subject encounter.Subject, part ship.Part, by CampaignID) error {
	return t.tx.conn.exec("UPDATE step_changes SET suspended = ?"+ofPart, by, subject.Kind, subject.ID, subject.Member, part)
}

// Resume brings back all that a campaign's game night has suspended.
func (t StepChangeTable) Resume(by CampaignID) error {
	return t.tx.conn.exec("UPDATE step_changes SET suspended = 0 WHERE suspended AND suspended = ?", by)
}

// DropSuspended removes all that a campaign's game night has suspended.
func (t StepChangeTable) DropSuspended(by CampaignID) error {
	return t.tx.conn.exec("DELETE FROM step_changes WHERE suspended AND suspended = ?", by)
}
