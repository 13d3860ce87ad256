package library

import (
	"errors"
	"io"

	"drydock/data/store"
)

// Backups makes and restores backups of an open library.
type Backups struct{ library *Library }

// BackupFile is a backup that Drydock made by itself.
type BackupFile = store.BackupFile

// Write writes the whole library as one file, which has passed the checks that Restore will make.
func (b Backups) Write(w io.Writer) error { return b.library.store.Backup(w) }

// Restore checks a backup, backs up the library, and replaces its contents in one transaction.
// This machine's settings stay. Every record read before a restore is stale after it, in every process.
func (b Backups) Restore(backup io.Reader) error {
	if err := b.library.store.Restore(backup); err != nil {
		return err
	}
	return errors.Join(b.library.convertOldEncounters(), b.library.publishEverything(nil))
}

// EmptySafety removes the backups made before a restore or an upgrade. The automatic ones stay.
func (b Backups) EmptySafety() error { return b.library.store.EmptySafetyBackups() }

// ListBackups lists the backups of the library in dir, the latest first. The library need not open.
func ListBackups(dir string) ([]BackupFile, error) { return store.Backups(dir) }

// Rescue restores a backup where Open finds the library damaged. The damaged files are kept beside it.
func Rescue(dir string, backup io.Reader) error { return store.Rescue(dir, backup) }

// WithLog makes a backup, for Restore or Rescue, of a library that was not closed: its file and its write-ahead log.
func WithLog(file, log io.Reader) io.Reader { return store.WithLog(file, log) }
