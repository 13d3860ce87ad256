package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockName      = "drydock.lock"
	scratchPrefix = ".drydock-scratch-"
	// A scratch folder this old was left by a process that died.
	abandonedAfter = 24 * time.Hour
)

// Files are the paths that the library in dir uses, or may come to. A process that has the library open must
// never open one of them itself: closing it would drop SQLite's locks.
func Files(dir string) []string {
	path := realPath(filepath.Join(dir, fileName))
	return []string{path, path + "-wal", path + "-shm", path + "-journal", filepath.Join(dir, lockName)}
}

// realPath follows symbolic links, as SQLite does to place its side files.
func realPath(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// hasPendingWrites reports whether a write-ahead log holds changes that may not be in the file.
func hasPendingWrites(path string) bool { return sizeOf(realPath(path)+"-wal") > 0 }

// exclusively keeps other processes from putting a library file in place at the same time.
func exclusively(dir string, job func() error) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(dir, lockName))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	return job()
}

// withScratch lends a path under dir, and clears away whatever the job leaves there.
func withScratch(dir string, job func(path string) error) error {
	folder, err := os.MkdirTemp(dir, scratchPrefix)
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	return job(filepath.Join(folder, fileName))
}

func sweepScratch(dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), scratchPrefix) {
			continue
		}
		if info, _ := entry.Info(); info != nil && time.Since(info.ModTime()) > abandonedAfter {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}

// install builds a whole library out of sight, and only then puts it in place. Call it exclusively.
func (s *Store) install(fill func(*conn) error) error {
	return withScratch(s.dir, func(path string) error {
		err := withConn(path, creating, func(c *conn) error {
			if err := c.within(writing, func() error { return s.schema.upgrade(c, 0) }); err != nil {
				return err
			}
			if err := fill(c); err != nil {
				return err
			}
			return c.exec("PRAGMA journal_mode = WAL")
		})
		if err != nil {
			return err
		}
		if err := s.setAside(); err != nil {
			return err
		}
		return publish(path, s.path())
	})
}

// setAside moves what there is of a library to a new folder. A log left beside another file would garble it.
func (s *Store) setAside() error {
	aside := ""
	for _, name := range []string{fileName, fileName + "-wal", fileName + "-shm", fileName + "-journal"} {
		path := filepath.Join(s.dir, name)
		_, err := os.Lstat(path)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err == nil && aside == "" {
			aside, err = os.MkdirTemp(s.dir, "damaged-"+time.Now().Format(time.DateOnly)+"-")
		}
		if err == nil {
			err = os.Rename(path, filepath.Join(aside, name))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// publish gives a finished file its name, once its contents are sure to be on disk.
func publish(from, to string) error {
	file, err := os.OpenFile(from, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		_ = folder.Sync() // not every system can sync a folder
		folder.Close()
	}
	return nil
}
