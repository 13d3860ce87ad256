package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"drydock/data/exchange"
	"drydock/data/ship"
)

// inFile puts a file's name before an error, once.
func inFile(path string, err error) error {
	if err == nil {
		return nil
	}
	if failure, is := errors.AsType[*fs.PathError](err); is && failure.Path == path {
		err = failure.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

func readFile[T any](path string, read func(io.Reader) (T, error)) (content T, err error) {
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		content, err = read(file)
	}
	return content, inFile(path, err)
}

// readShips names every file that cannot be read, so that a batch is mended in one go.
func readShips(paths ...string) ([]ship.Ship, error) {
	var all []ship.Ship
	var failures []error
	for _, path := range paths {
		ships, err := readFile(path, exchange.ReadShips)
		all, failures = append(all, ships...), append(failures, err)
	}
	return all, errors.Join(failures...)
}

// writeFile writes what fill produces, whole or not at all, and never over the library or one of the sources.
func (env *environment) writeFile(path string, fill func(io.Writer) error, sources ...string) error {
	if library, err := env.libraryPath(); err == nil {
		sources = append(sources, library, library+"-wal", library+"-shm")
	}
	existing, _ := os.Stat(path) // nil for a new file; any other trouble shows when writing
	for _, source := range sources {
		if kept, err := os.Stat(source); err == nil && os.SameFile(existing, kept) {
			return fmt.Errorf("%s: writing there would destroy %s; choose another name", path, source)
		}
	}
	var content bytes.Buffer
	if err := fill(&content); err != nil {
		return fmt.Errorf("%s was not written: %w", path, err)
	}
	if existing != nil && !existing.Mode().IsRegular() {
		// A pipe or a device is written to, not replaced.
		return inFile(path, os.WriteFile(path, content.Bytes(), 0o666))
	}
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	if _, err := os.Stat(filepath.Dir(target)); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: there is no folder %s", path, filepath.Dir(target))
	}
	err := atomic.WriteFile(target, &content)
	if err == nil && existing == nil {
		_ = os.Chmod(target, 0o644) // it was a private temporary file; a disk with no modes refuses, which is no loss
	}
	return inFile(path, err)
}
