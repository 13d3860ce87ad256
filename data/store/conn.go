package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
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

// conn is one connection to one SQLite file.
type conn struct {
	db   *sql.DB
	sql  *sql.Conn
	path string
	file os.FileInfo
	// unwritable is why the file was opened for reading alone.
	unwritable error
	// pictures are the last ones read, by key, so that copies of a picture share their bytes and undo reads none.
	pictures *lru.Cache[string, picture.Picture]
}

func connect(path string, how mode) (*conn, error) {
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: string(how) + "&_synchronous=FULL&_foreign_keys=on&_busy_timeout=15000&_stmt_cache_size=64",
	}
	pictures, err := lru.New[string, picture.Picture](mostCachedPictures)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite3", address.String())
	if err != nil {
		return nil, err
	}
	c := &conn{db: db, path: path, pictures: pictures}
	if c.sql, err = db.Conn(context.Background()); err != nil {
		db.Close()
		return nil, err
	}
	// On macOS a plain sync leaves a commit in the disk's own cache, where a power cut loses it.
	if err = errors.Join(c.exec("PRAGMA fullfsync = ON"), c.sql.Raw(addNameCollation)); err == nil {
		c.file, err = os.Stat(path)
	}
	if err != nil {
		return nil, errors.Join(err, c.close())
	}
	os.SameFile(c.file, c.file) // Windows looks up a file's identity at the first comparison
	return c, nil
}

// addNameCollation lets a query order by "name COLLATE names". No table or index may use it: other programs lack it.
func addNameCollation(connection any) error {
	return connection.(*sqlite3.SQLiteConn).RegisterCollation("names", ship.CompareNames)
}

// withConn connects for the length of one job.
func withConn(path string, how mode, job func(*conn) error) error {
	c, err := connect(path, how)
	if err != nil {
		return err
	}
	return errors.Join(job(c), c.close())
}

func (c *conn) close() error { return errors.Join(c.sql.Close(), c.db.Close()) }

// outdated reports whether the path now leads to another file, or somebody has written to a frozen one.
func (c *conn) outdated() bool {
	now, err := os.Stat(c.path)
	if err != nil || !os.SameFile(c.file, now) {
		return true
	}
	return c.unwritable != nil && (hasPendingWrites(c.path) || !now.ModTime().Equal(c.file.ModTime()))
}

func (c *conn) within(kind access, work func() error) error {
	if err := c.exec(string(kind)); err != nil {
		return err
	}
	committed := false
	defer func() {
		if !committed {
			_ = c.exec("ROLLBACK") // fails where SQLite has rolled back by itself, as on a full disk
		}
	}()
	if err := work(); err != nil {
		return err
	}
	err := c.exec("COMMIT")
	committed = err == nil
	return err
}

func (c *conn) exec(query string, args ...any) error {
	_, err := c.sql.ExecContext(context.Background(), query, args...)
	return err
}

func (c *conn) row(query string, args ...any) *sql.Row {
	return c.sql.QueryRowContext(context.Background(), query, args...)
}

func (c *conn) each(query string, take func(*sql.Rows) error, args ...any) error {
	rows, err := c.sql.QueryContext(context.Background(), query, args...)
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

func one[T any](c *conn, query string, args ...any) (T, error) {
	var value T
	err := c.row(query, args...).Scan(&value)
	return value, err
}

func column[T any](c *conn, query string, args ...any) ([]T, error) {
	var values []T
	err := c.each(query, func(rows *sql.Rows) error {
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
