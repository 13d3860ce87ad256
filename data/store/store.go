// Package store keeps the library in one SQLite file: ships, encounters, their histories, and the settings.
// Every change is one transaction, and is on disk when the call returns.
package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"
)

const fileName = "drydock.db"

// Store is an open library. Several goroutines may use one, and several processes may open one folder.
type Store struct {
	dir    string
	schema schema

	mu sync.Mutex
	// link is the only connection that writes, so that its data_version moves for other processes alone.
	link        *link
	dataVersion int64
	reopened    bool
	closed      bool
	// damage stops all writing, once the file is known to be unsound.
	damage error
	bases  baseCache

	// chores is held by what works on a connection of its own, and is taken before mu.
	chores sync.Mutex
}

// DefaultDir is the system's usual place for one user's library.
func DefaultDir() (string, error) {
	base, err := userDataDir()
	if err != nil {
		return "", fmt.Errorf("there is no usual place for the library, so name one with --data: %w", err)
	}
	return filepath.Join(base, "drydock"), nil
}

func userDataDir() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// Open opens the library in dir, making or upgrading it as needed. A library that gives ErrTooNew or
// a *DamagedError is left as it was. One that cannot be written opens for reading, and refuses each change.
func Open(dir string) (*Store, error) { return open(dir, migrations) }

func open(dir string, schema schema) (*Store, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	s := &Store{dir: dir, schema: schema}
	if err := s.attach(); err != nil {
		return nil, explain(dir, err)
	}
	return s, nil
}

// Dir is the folder that holds the library.
func (s *Store) Dir() string { return s.dir }

func (s *Store) path() string { return filepath.Join(s.dir, fileName) }

// Close waits for work in hand, and lets go of the file.
func (s *Store) Close() error {
	s.chores.Lock()
	defer s.chores.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	return explain(s.dir, s.detach())
}

// Changed reports whether another process has written since the last call, or since Open.
func (s *Store) Changed() (bool, error) {
	return read(s, func(l *link) (bool, error) {
		version, err := one[int64](l, "PRAGMA data_version")
		if err != nil {
			return false, err
		}
		changed := s.reopened || version != s.dataVersion
		s.dataVersion, s.reopened = version, false
		return changed, nil
	})
}

func read[T any](s *Store, work func(*link) (T, error)) (T, error) { return transact(s, reading, work) }

func write[T any](s *Store, work func(*link) (T, error)) (T, error) {
	return transact(s, writing, work)
}

func (s *Store) change(work func(*link) error) error {
	_, err := write(s, func(l *link) (struct{}, error) { return struct{}{}, work(l) })
	return err
}

func transact[T any](s *Store, kind access, work func(*link) (T, error)) (T, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var result, none T
	err := s.ready(kind)
	if err == nil {
		err = s.link.within(kind, func() (err error) {
			if err = s.schema.stillCurrent(s.link); err == nil {
				result, err = work(s.link)
			}
			return err
		})
	}
	if err != nil {
		if isCorruption(err) {
			s.damage = err
		}
		return none, explain(s.dir, err)
	}
	return result, nil
}

// ready follows the library where another process has put a new file in its place, and
// tries again to write to one that could only be read.
func (s *Store) ready(kind access) error {
	if s.closed || s.schema == nil { // the second is a Store that did not come from Open
		return errors.New("the library is closed")
	}
	if s.link == nil || s.link.outdated() || (kind == writing && s.link.unwritable != nil) {
		if _, err := os.Stat(s.path()); err != nil {
			return fmt.Errorf("the library is no longer there: %w", err)
		}
		if err := errors.Join(s.detach(), s.attach()); err != nil {
			return err
		}
		s.reopened = true
	}
	if kind == writing {
		return errors.Join(s.damage, s.link.unwritable)
	}
	return nil
}

// nextRevision follows the clock, so that a library rebuilt from a backup does not hand out a number twice.
func nextRevision(after int64) int64 { return max(after+1, time.Now().UnixNano()) }
