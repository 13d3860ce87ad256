package store

import (
	"errors"
	"io/fs"
	"os"
)

// A file up to this size is checked page by page as it opens, which takes a few milliseconds.
// A larger one waits for Maintain.
const checkedOnOpening = 2 << 20

const ownerWrite fs.FileMode = 0o200

// attach connects to the library, making or upgrading it first.
func (s *Store) attach() error {
	if err := s.createIfAbsent(); err != nil {
		return err
	}
	l, err := s.connectForWriting()
	if (isReadOnly(err) || isDiskTrouble(err)) && damageIn(err) == "" {
		l, err = s.connectForReading(err)
	}
	if err != nil {
		return err
	}
	if s.dataVersion, err = one[int64](l, "PRAGMA data_version"); err != nil {
		return errors.Join(err, l.close())
	}
	s.link, s.damage = l, nil
	return nil
}

func (s *Store) detach() error {
	l := s.link
	s.link, s.bases = nil, baseCache{}
	if l == nil {
		return nil
	}
	return l.close()
}

func (s *Store) createIfAbsent() error {
	if sizeOf(s.path()) > 0 {
		return nil
	}
	return exclusively(s.dir, func() error {
		info, err := os.Stat(s.path())
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil || info.Size() > 0:
			return err
		default:
			// A library is put in place whole, so an empty file with a past has lost its contents.
			if backups, _ := Backups(s.dir); len(backups) > 0 || hasPendingWrites(s.path()) {
				return damagedf("the file is empty")
			}
			if err := os.Remove(s.path()); err != nil {
				return err
			}
		}
		return s.install(func(*link) error { return nil })
	})
}

// inspect reads the library's version, and changes nothing in a file that turns out to be unfit.
func (s *Store) inspect() (version int, err error) {
	err = s.peek(func(l *link) (err error) {
		version, err = s.vet(l)
		return err
	})
	return version, err
}

// peek reads a library that may be unfit, and leaves its files as they are.
func (s *Store) peek(job func(*link) error) error {
	// The last writer to close folds the log into the file; a reader leaves side files where there were none.
	if hasPendingWrites(s.path()) {
		return visit(s.path(), readOnly, job)
	}
	return visit(s.path(), readWrite, job)
}

func (s *Store) vet(l *link) (int, error) {
	version, err := s.schema.versionOf(l)
	if err == nil && l.file.Size() <= checkedOnOpening {
		err = checkPages(l, "quick_check")
	}
	return version, err
}

func (s *Store) connectForWriting() (*link, error) {
	// SQLite would give its side files the same mode, and they would still refuse writes once the file was put right.
	if info, err := os.Stat(s.path()); err == nil && info.Mode()&ownerWrite == 0 && !hasPendingWrites(s.path()) {
		return nil, fs.ErrPermission
	}
	version, err := s.inspect()
	if err != nil {
		return nil, err
	}
	l, err := connect(s.path(), readWrite)
	if err != nil {
		return nil, err
	}
	// A backup that was copied into place by hand is not yet in WAL mode.
	err = l.exec("PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 8388608")
	if err == nil && version < len(s.schema) {
		err = l.within(writing, func() error { return s.migrate(l) })
	}
	if err != nil {
		return nil, errors.Join(err, l.close())
	}
	return l, nil
}

func (s *Store) migrate(l *link) error {
	version, err := s.schema.versionOf(l)
	if err != nil || version == len(s.schema) { // another process may have been quicker
		return err
	}
	if err := s.keepBackup(beforeUpgrade, checkStructure); err != nil {
		return err
	}
	return s.schema.upgrade(l, version)
}

// connectForReading opens a library beside which SQLite cannot make its side files.
func (s *Store) connectForReading(unwritable error) (*link, error) {
	if hasPendingWrites(s.path()) {
		return nil, unwritable
	}
	l, err := connect(s.path(), frozen)
	if err != nil {
		return nil, err
	}
	l.unwritable = unwritable
	version, err := s.vet(l)
	if err == nil && version < len(s.schema) {
		err = unwritable
	}
	if err != nil {
		return nil, errors.Join(err, l.close())
	}
	return l, nil
}
