package store

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"time"
)

// RetentionDays is how long deleted ships, people, house rules and encounters are kept, and the backups made before a restore or an upgrade.
const RetentionDays = 90

// EmptyDeleted removes all that was deleted for good, histories and all.
func (s *Store) EmptyDeleted() error {
	return s.change(func(l *link) error { return purge(l, math.MaxInt64) })
}

// EmptySafetyBackups removes the backups made before a restore or an upgrade. The automatic ones stay.
func (s *Store) EmptySafetyBackups() error {
	s.chores.Lock()
	defer s.chores.Unlock()
	if _, err := s.choreMode(); err != nil { // they are what a damaged library is mended from
		return err
	}
	return s.dropSafetyBackups(func(BackupFile, int) bool { return true })
}

// expire removes what has been kept for long enough. The latest safety backups of each kind stay, however old.
func (s *Store) expire(now time.Time) error {
	limit := now.AddDate(0, 0, -RetentionDays)
	due, err := write(s, func(l *link) (bool, error) {
		stored, err := loadStored(l)
		switch {
		case err != nil:
			return false, err
		case stored.Upkeep.CountedFrom == 0:
			stored.Upkeep.CountedFrom = now.Unix()
			return false, putStored(l, stored)
		case stored.Upkeep.CountedFrom > limit.Unix():
			return false, nil
		}
		return true, purge(l, limit.UnixNano())
	})
	if err != nil || !due {
		return err
	}
	return s.dropSafetyBackups(func(backup BackupFile, newer int) bool { return newer >= keptLatest && backup.Taken.Before(limit) })
}

// purge removes what was deleted by that time. Fate points that it had left for the next pool stay owed.
func purge(l *link, by int64) error {
	const expired = "deleted != 0 AND deleted <= ?1"
	owed, err := one[int](l, "SELECT coalesce(sum(pool_banked - pool_drawn), 0) FROM encounters WHERE pool_banked > pool_drawn AND "+expired, by)
	if err == nil && owed > 0 {
		err = changeUpkeep(l, func(u *upkeep) { u.BankedPool += owed })
	}
	for _, rows := range []string{
		"ship_edits WHERE ship IN (SELECT id FROM ships WHERE " + expired + ")",
		"berths WHERE ship IN (SELECT id FROM ships WHERE " + expired + ")",
		"person_edits WHERE person IN (SELECT id FROM people WHERE " + expired + ")",
		"people WHERE " + expired,
		"house_steps WHERE house IN (SELECT id FROM houses WHERE " + expired + ")",
		"house_versions WHERE house IN (SELECT id FROM houses WHERE " + expired + ")",
		"houses WHERE " + expired,
		"ship_documents WHERE ship IN (SELECT id FROM ships WHERE " + expired + ")",
		"ships WHERE " + expired,
		"steps WHERE encounter IN (SELECT id FROM encounters WHERE " + expired + ")",
		"encounters WHERE " + expired,
	} {
		if err == nil {
			err = l.exec("DELETE FROM "+rows, by)
		}
	}
	if err != nil {
		return err
	}
	return purgePictures(l)
}

// dropSafetyBackups tells drop how many newer backups of the same kind there are.
func (s *Store) dropSafetyBackups(drop func(backup BackupFile, newer int) bool) error {
	backups, err := Backups(s.dir)
	seen := map[string]int{}
	for _, backup := range backups {
		if backup.Safety() && drop(backup, seen[backup.Reason]) {
			err = errors.Join(err, backup.remove())
		}
		seen[backup.Reason]++
	}
	return err
}

// Safety reports whether the backup was made before a restore or an upgrade.
func (b BackupFile) Safety() bool { return b.Reason == beforeRestore || b.Reason == beforeUpgrade }

// remove takes a backup that is gone for done: another process may have been quicker.
func (b BackupFile) remove() error {
	if err := os.Remove(b.Path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
