package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	backupFolder = "backups"
	backupSuffix = ".db"
	stampLayout  = "2006-01-02T150405.000000Z"
)

// The reasons for a backup, as shown. In a file's name they have hyphens for spaces.
const (
	automatic     = "automatic"
	beforeUpgrade = "before upgrade"
	beforeRestore = "before restore"
)

// BackupFile is a backup that Drydock made by itself.
type BackupFile struct {
	Path  string
	Taken time.Time
	// Reason is "automatic", "before upgrade" or "before restore".
	Reason string
}

// Backups lists the backups of the library in dir, the latest first.
func Backups(dir string) ([]BackupFile, error) {
	folder := filepath.Join(dir, backupFolder)
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var backups []BackupFile
	for _, entry := range slices.Backward(entries) {
		name, isBackup := strings.CutSuffix(entry.Name(), backupSuffix)
		stamp, reason, _ := strings.Cut(name, "_")
		if taken, err := time.Parse(stampLayout, stamp); isBackup && err == nil {
			backups = append(backups, BackupFile{
				Path: filepath.Join(folder, entry.Name()), Taken: taken.Local(), Reason: strings.ReplaceAll(reason, "-", " "),
			})
		}
	}
	return backups, err
}

func backupPath(dir string, taken time.Time, reason string) string {
	name := taken.UTC().Format(stampLayout) + "_" + strings.ReplaceAll(reason, " ", "-") + backupSuffix
	return filepath.Join(dir, backupFolder, name)
}

// Backup writes the whole library as one file, which has passed the checks that Restore will make.
func (s *Store) Backup(w io.Writer) error {
	s.upkeepMu.Lock()
	defer s.upkeepMu.Unlock()
	how, err := s.secondConnMode()
	if err != nil {
		return err
	}
	copied := false
	send := func(path string) error {
		if err := s.copyTo(path, how, checkWhole); err != nil {
			return err
		}
		copied = true
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		_, err = io.Copy(w, file)
		return err
	}
	err = withScratch(s.dir, send)
	if !copied && (isReadOnly(err) || isDiskTrouble(err)) { // the very time that a backup is wanted
		err = withScratch(os.TempDir(), send)
	}
	if copied {
		return err // the writer's trouble, not the library's
	}
	return explain(s.dir, err)
}

// secondConnMode is how a second connection can read the library.
func (s *Store) secondConnMode() (mode, error) {
	how := readOnly
	err := s.Read(func(tx *Tx) error {
		if tx.conn.unwritable != nil {
			how = frozen
		}
		return nil
	})
	return how, err
}

// copyTo uses a connection of its own, which holds up no writer, and works while this process has the write lock.
func (s *Store) copyTo(path string, how mode, check func(*conn) error) error {
	err := withConn(s.path(), how, func(c *conn) error { return c.exec("VACUUM INTO ?", path) })
	if err != nil {
		return err
	}
	return withConn(path, frozen, check)
}

// keepBackup adds to the backups a copy that has passed a check.
func (s *Store) keepBackup(reason string, check func(*conn) error) error {
	kept := backupPath(s.dir, time.Now(), reason)
	return withScratch(s.dir, func(path string) error {
		if err := s.copyTo(path, readOnly, check); err != nil {
			return err
		}
		if err := os.MkdirAll(filepath.Dir(kept), 0o755); err != nil {
			return err
		}
		return publish(path, kept)
	})
}
