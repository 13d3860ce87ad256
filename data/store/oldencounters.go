package store

// OldUnfinished lists the unfinished encounters of releases 1 and 2 that are still to be converted, in the order of play.
func (t EncounterTable) OldUnfinished() ([]EncounterSummary, error) {
	return t.list("old AND NOT ended AND deleted = 0 ORDER BY updated")
}

// IsOld reports whether an encounter of release 1 or 2 is still to be converted.
func (t EncounterTable) IsOld(id string) (bool, error) {
	return one[bool](t.tx.conn, "SELECT old FROM encounters WHERE id = ?", id)
}

// SetConverted notes that an encounter of release 1 or 2 has been converted, and whether it had begun.
func (t EncounterTable) SetConverted(id string, begun bool) error {
	return t.tx.conn.exec("UPDATE encounters SET old = 0, begun = ? WHERE id = ?", begun, id)
}

// LastStep is the number of an encounter's last step, even one that is undone.
func (t EncounterTable) LastStep(id string) (int, error) {
	return one[int](t.tx.conn, "SELECT coalesce(max(step), 0) FROM steps WHERE encounter = ?", id)
}
