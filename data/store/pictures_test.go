package store

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/internal/picturetest"
	"drydock/data/picture"
	"drydock/data/ship"
)

var red, green, blue = picturetest.Noise(1, 200), picturetest.Noise(2, 200), picturetest.Noise(3, 200)

func pictured(name string, p picture.Picture) ship.Ship {
	s := cutter(name)
	s.Picture = p
	return s
}

func giving(p picture.Picture) func(*ship.Ship) { return func(s *ship.Ship) { s.Picture = p } }

func picturesIn(s *Store) []string { return must(column[string](s.link, "SELECT key FROM pictures")) }

// assertHas compares bytes, without printing them.
func assertHas(t *testing.T, want, got picture.Picture) {
	t.Helper()
	assert.Equal(t, want.Key(), got.Key())
	assert.True(t, want == got, "its bytes must come with it")
}

func TestAPictureIsStoredOnceForAllCopiesAndSteps(t *testing.T) {
	s, random := newLibrary(t), seeded()
	empty := bytesInUse(s)
	for i := range 20 {
		add(s, pictured(fmt.Sprint("Copy ", i), red))
	}
	fight := battle(random, 12, 0)
	for i := range fight.Combatants {
		fight.Combatants[i].Ship.Picture, fight.Combatants[i].Ship.Crew[0].Picture = red, picturetest.Noise(byte(10+i), 16)
	}
	record := must(s.AddEncounter(fight, nil))
	before := bytesInUse(s)
	assert.Less(t, before-empty, 2*len(red.Bytes()))

	record = play(s, random, record, 100)
	assert.Less(t, (bytesInUse(s)-before)/100, 5000)
	assert.Len(t, picturesIn(s), 13)
	assertHas(t, red, must(restart(t, s).Undo(record)).State.Combatants[11].Ship.Picture)
}

func TestUndoAndRedoBringAPictureBackWhole(t *testing.T) {
	s := newLibrary(t)
	record := edited(s, edited(s, add(s, pictured("Kestrel", red)), "", giving(green)), "", giving(picture.Picture{}))
	require.NoError(t, s.EmptyDeleted())
	s = restart(t, s)
	for _, want := range []picture.Picture{green, red} {
		record = must(s.UndoShip(record.Ship.ID, record.Revision))
		assertHas(t, want, record.Ship.Picture)
	}
	require.NoError(t, s.EmptyDeleted())
	assertHas(t, green, must(s.RedoShip(record.Ship.ID, record.Revision)).Ship.Picture)

	ada := must(s.AddPerson(ship.Person{Name: "Ada", Picture: blue}))
	ada.Person.Picture = picture.Picture{}
	ada = must(s.SavePerson(ada.Person, ada.Revision, ""))
	require.NoError(t, s.EmptyDeleted())
	assertHas(t, blue, must(s.UndoPerson(ada.Person.ID, ada.Revision)).Person.Picture)
}

func TestAPictureGoesOnlyWithItsLastUser(t *testing.T) {
	s := newLibrary(t)
	first, second := add(s, pictured("First", red)), add(s, pictured("Second", red))
	fight := battle(seeded(), 2, 0)
	fight.Combatants[0].Ship.Picture = red
	record := must(s.AddEncounter(fight, nil))
	// Green is lost with the redo that the next edit drops.
	second = edited(s, second, "", giving(green))
	edited(s, must(s.UndoShip(second.Ship.ID, second.Revision)), "", notes("Second thoughts"))

	require.NoError(t, s.DeleteShips(first.Ship.ID))
	require.NoError(t, s.EmptyDeleted())
	assert.Equal(t, []string{red.Key()}, picturesIn(s))
	s = restart(t, s)
	assertHas(t, red, must(s.Ship(second.Ship.ID)).Ship.Picture)

	require.NoError(t, s.DeleteShips(second.Ship.ID))
	require.NoError(t, s.EmptyDeleted())
	s = restart(t, s)
	assertHas(t, red, must(s.Encounter(record.ID)).State.Combatants[0].Ship.Picture)

	require.NoError(t, s.DeleteEncounter(record.ID))
	require.NoError(t, s.EmptyDeleted())
	assert.Empty(t, picturesIn(s))
}

func TestABackupHasThePicturesThatUndoNeeds(t *testing.T) {
	s, elsewhere := newLibrary(t), newLibrary(t)
	id := edited(s, add(s, pictured("Kestrel", red)), "", giving(green)).Ship.ID
	var backup bytes.Buffer
	require.NoError(t, s.Backup(&backup))
	add(elsewhere, pictured("Other", blue))
	require.NoError(t, elsewhere.Restore(&backup))

	record := must(elsewhere.Ship(id))
	assertHas(t, green, record.Ship.Picture)
	assertHas(t, red, must(elsewhere.UndoShip(id, record.Revision)).Ship.Picture)
}

func TestADamagedPictureIsNotBackedUp(t *testing.T) {
	s := newLibrary(t)
	edited(s, add(s, pictured("Kestrel", red)), "", giving(green))
	require.NoError(t, s.Close())
	tamper(t, s.path(), "UPDATE pictures SET content = x'00' WHERE key = ?", red.Key())
	assert.ErrorContains(t, openAt(t, s.Dir()).Backup(new(bytes.Buffer)), "picture")
}

func TestAShipThatComesBackWithoutItsPicturesKeepsThem(t *testing.T) {
	s, kestrel := newLibrary(t), pictured("Kestrel", red)
	kestrel.Crew[0].Picture = green
	kestrel.Crew = append(kestrel.Crew, ship.Crew{Post: ship.Comms}, ship.Crew{Post: ship.Engineer, Person: ship.Person{Picture: blue}})
	record := add(s, kestrel)
	record = must(s.Enrol(record.Ship.ID, record.Revision, 0))

	returned := record.Ship.WithoutPictures().WithoutCrewIDs()
	assert.Equal(t, Identical, must(s.Import([]ship.Ship{returned}, nil))[0].Arrival)
	returned.Notes = "Refitted"
	assertHas(t, red, must(s.Clashes([]ship.Ship{returned}))[0].Incoming.Picture)
	replaced := must(s.Import([]ship.Ship{returned}, func(ship.Ship) bool { return true }))[0]
	require.Equal(t, Replaced, replaced.Arrival)
	assertHas(t, red, replaced.Ship.Picture)
	for i, want := range []picture.Picture{green, {}, blue} {
		assertHas(t, want, replaced.Ship.Crew[i].Picture)
	}
}
