package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/mattn/go-sqlite3"

	"drydock/data/picture"
	"drydock/data/ship"
)

// access is how a transaction begins. A writer takes the lock at once: one that asked later could not wait for it.
type access string

const (
	reading access = "BEGIN"
	writing access = "BEGIN IMMEDIATE"
)

// mode is how a file is opened.
type mode string

const (
	creating  mode = "mode=rwc"
	readWrite mode = "mode=rw"
	readOnly  mode = "mode=ro"
	// frozen needs no lock and no side files, and is only right for a file that nobody is writing.
	frozen mode = "mode=ro&immutable=1"
)

// link is one connection to one SQLite file.
type link struct {
	db   *sql.DB
	conn *sql.Conn
	path string
	file os.FileInfo
	// unwritable is why the file was opened for reading alone.
	unwritable error
	// pictures are some of those that were read, by key.
	pictures map[string]picture.Picture
}

func connect(path string, how mode) (*link, error) {
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: string(how) + "&_synchronous=FULL&_foreign_keys=on&_busy_timeout=15000&_stmt_cache_size=64",
	}
	db, err := sql.Open("sqlite3", address.String())
	if err != nil {
		return nil, err
	}
	l := &link{db: db, path: path}
	if l.conn, err = db.Conn(context.Background()); err != nil {
		db.Close()
		return nil, err
	}
	// On macOS a plain sync leaves a commit in the disk's own cache, where a power cut loses it.
	if err = errors.Join(l.exec("PRAGMA fullfsync = ON"), l.conn.Raw(teachNames)); err == nil {
		l.file, err = os.Stat(path)
	}
	if err != nil {
		return nil, errors.Join(err, l.close())
	}
	os.SameFile(l.file, l.file) // Windows looks up a file's identity at the first comparison
	return l, nil
}

// teachNames lets a query order by "name COLLATE names". No table or index may use it: other programs lack it.
func teachNames(connection any) error {
	return connection.(*sqlite3.SQLiteConn).RegisterCollation("names", ship.CompareNames)
}

// visit connects for the length of one job.
func visit(path string, how mode, job func(*link) error) error {
	l, err := connect(path, how)
	if err != nil {
		return err
	}
	return errors.Join(job(l), l.close())
}

func (l *link) close() error { return errors.Join(l.conn.Close(), l.db.Close()) }

// outdated reports whether the path now leads to another file, or somebody has written to a frozen one.
func (l *link) outdated() bool {
	now, err := os.Stat(l.path)
	if err != nil || !os.SameFile(l.file, now) {
		return true
	}
	return l.unwritable != nil && (hasPendingWrites(l.path) || !now.ModTime().Equal(l.file.ModTime()))
}

func (l *link) within(kind access, work func() error) error {
	if err := l.exec(string(kind)); err != nil {
		return err
	}
	committed := false
	defer func() {
		if !committed {
			_ = l.exec("ROLLBACK") // fails where SQLite has rolled back by itself, as on a full disk
		}
	}()
	if err := work(); err != nil {
		return err
	}
	err := l.exec("COMMIT")
	committed = err == nil
	return err
}

func (l *link) exec(query string, args ...any) error {
	_, err := l.conn.ExecContext(context.Background(), query, args...)
	return err
}

func (l *link) row(query string, args ...any) *sql.Row {
	return l.conn.QueryRowContext(context.Background(), query, args...)
}

func (l *link) each(query string, take func(*sql.Rows) error, args ...any) error {
	rows, err := l.conn.QueryContext(context.Background(), query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := take(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

func one[T any](l *link, query string, args ...any) (T, error) {
	var value T
	err := l.row(query, args...).Scan(&value)
	return value, err
}

func column[T any](l *link, query string, args ...any) ([]T, error) {
	var values []T
	err := l.each(query, func(rows *sql.Rows) error {
		var value T
		err := rows.Scan(&value)
		values = append(values, value)
		return err
	}, args...)
	return values, err
}

// orElse names what it means for a query to find no row.
func orElse(err, missing error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return missing
	}
	return err
}
