package store

import (
	"errors"
	"strings"

	"github.com/mattn/go-sqlite3"
)

// checkPages runs one of SQLite's own two checks.
func checkPages(l *link, pragma string) error {
	verdict, err := one[string](l, "PRAGMA "+pragma+"(1)")
	if err == nil && verdict != "ok" {
		finding := verdict[strings.LastIndexByte(verdict, '\n')+1:]
		return damagedf("part of the file is garbled (%s)", finding)
	}
	return err
}

// checkStructure holds for a library of any version.
func checkStructure(l *link) error {
	if err := checkPages(l, "integrity_check"); err != nil {
		return err
	}
	orphans, err := one[int](l, "SELECT count(*) FROM pragma_foreign_key_check")
	if err == nil && orphans > 0 {
		return damagedf("%d records belong to nothing", orphans)
	}
	return err
}

// checkWhole also reads every document, in a library of the current version.
func checkWhole(l *link) error {
	for _, check := range []func(*link) error{checkStructure, checkShips, checkPeople, checkHouses, checkEncounters, checkPictures, checkSettings} {
		switch err := check(l); {
		case errors.Is(err, ErrNotFound):
			return damagedf("a ship's document is missing")
		case sqliteCode(err) == sqlite3.ErrError:
			return damagedf("its tables are not a library's (%v)", err)
		case err != nil:
			return err
		}
	}
	return nil
}

func checkSettings(l *link) error {
	_, err := loadStored(l)
	return err
}

func checkShips(l *link) error {
	ships, err := listShips(l, "true")
	if err != nil {
		return err
	}
	for _, summary := range ships {
		record, err := loadShip(l, summary.ID)
		last := record.step
		if err == nil && record.CanRedo {
			last, err = one[int](l, "SELECT max(step) FROM ship_edits WHERE ship = ?", summary.ID)
		}
		for step := 1; err == nil && step <= last; step++ {
			_, err = loadEdit(l, summary.ID, step)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func checkEncounters(l *link) error {
	ids, err := column[string](l, "SELECT id FROM encounters")
	for i := 0; err == nil && i < len(ids); i++ {
		err = history{l, new(baseCache), ids[i]}.check()
	}
	return err
}

// check decodes the present state. The others need only unpack, which compares their checksums.
func (h history) check() error {
	var cursor, last int
	err := h.link.row("SELECT step, (SELECT coalesce(max(step), 0) FROM steps WHERE encounter = id) FROM encounters WHERE id = ?",
		h.encounter).Scan(&cursor, &last)
	if err != nil {
		return err
	}
	for step := range last + 1 {
		head, err := h.head(step)
		if err != nil {
			return err
		}
		if _, err := h.document(step, head); err != nil {
			return err
		}
	}
	if _, err := h.state(cursor); err != nil {
		return err
	}
	if _, err := loadLog(h.link, h.encounter, -1, last); err != nil {
		return err
	}
	_, err = loadReceipts(h.link, h.encounter)
	return err
}
