package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"drydock/data/ship"
)

// must lets a call that should succeed stand in an expression. The panic fails the test, with its line.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openAt(t testing.TB, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	require.NoError(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

func newLibrary(t testing.TB) *Store { return openAt(t, t.TempDir()) }

func cutter(name string) ship.Ship {
	s := ship.New(name, ship.Phased)
	s.Level = new(3)
	s.Aspects = []string{"Retired customs cutter"}
	s.Ratings[ship.Thrust], s.Ratings[ship.Sensors] = 4, 2
	s.Weapons = []ship.Weapon{{Name: "Laser", Rating: 3}}
	s.Crew = []ship.Crew{{Post: ship.Pilot, Person: ship.Person{Name: "Ada", Skills: map[ship.Skill]int{ship.PilotSkill: 3}, Player: true, FatePoints: 3}}}
	s.Tags = []string{"players"}
	return s
}

// folderContents is every file directly in dir, by name.
func folderContents(dir string) map[string]string {
	contents := map[string]string{}
	for _, entry := range must(os.ReadDir(dir)) {
		if !entry.IsDir() {
			contents[entry.Name()] = string(must(os.ReadFile(filepath.Join(dir, entry.Name()))))
		}
	}
	return contents
}

// tamper runs SQL on a file from outside the store.
func tamper(t testing.TB, path, query string, args ...any) {
	t.Helper()
	require.NoError(t, withConn(path, creating, func(l *conn) error { return l.exec(query, args...) }))
}
func backupOf(t testing.TB, s *Store) string {
	t.Helper()
	var backup strings.Builder
	require.NoError(t, s.Backup(&backup))
	return backup.String()
}

func addShips(s *Store, ships ...ship.Ship) (records []Record[ship.Ship], err error) {
	err = s.Write(func(tx *Tx) error {
		for _, added := range ships {
			record, err := tx.Ships().Put(Record[ship.Ship]{ID: uuid.NewString(), Value: added})
			if err != nil {
				return err
			}
			records = append(records, record)
		}
		return nil
	})
	return records, err
}

func add(s *Store, added ship.Ship) Record[ship.Ship] { return must(addShips(s, added))[0] }

func addFleet(s *Store, count int) {
	ships := make([]ship.Ship, count)
	for i := range ships {
		ships[i] = cutter(fmt.Sprint("Cutter ", i))
	}
	must(addShips(s, ships...))
}

func listed[T any](s *Store, list func(*Tx) (T, error)) (result T) {
	must(0, s.Read(func(tx *Tx) (err error) {
		result, err = list(tx)
		return err
	}))
	return result
}

func names(s *Store) (found []string) {
	for _, summary := range listed(s, func(tx *Tx) ([]ShipSummary, error) { return tx.Ships().List() }) {
		found = append(found, summary.Name)
	}
	slices.Sort(found)
	return found
}
