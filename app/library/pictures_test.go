package library

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/picture"
	"drydock/data/ship"
)

var red, green, blue = noise(1, 200), noise(2, 200), noise(3, 200)

func pictured(name string, p picture.Picture) ship.Ship {
	s := cutter(name)
	s.Picture = p
	return s
}

func giving(p picture.Picture) func(*ship.Ship) { return func(s *ship.Ship) { s.Picture = p } }

func picturesIn(s *Library) []string {
	return strings.Fields(must(queryOne[string](s, "SELECT coalesce(group_concat(key, ' '), '') FROM pictures")))
}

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
		fight.Combatants[i].Ship.Picture, fight.Combatants[i].Ship.Crew[0].Picture = red, noise(byte(10+i), 16)
	}
	record := must(s.Encounters.Add(fight, nil))
	before := bytesInUse(s)
	assert.Less(t, before-empty, 2*len(red.Bytes()))

	record = play(s, random, record, 100)
	assert.Less(t, (bytesInUse(s)-before)/100, 5000)
	assert.Len(t, picturesIn(s), 13)
	assertHas(t, red, must(restart(t, s).Encounters.Undo(record)).State.Combatants[11].Ship.Picture)
}

func TestUndoAndRedoBringAPictureBackWhole(t *testing.T) {
	s := newLibrary(t)
	record := edited(s, edited(s, add(s, pictured("Kestrel", red)), "", giving(green)), "", giving(picture.Picture{}))
	require.NoError(t, s.EmptyDeleted())
	s = restart(t, s)
	for _, want := range []picture.Picture{green, red} {
		record = must(s.Ships.Undo(record.Value.ID, record.Revision))
		assertHas(t, want, record.Value.Picture)
	}
	require.NoError(t, s.EmptyDeleted())
	assertHas(t, green, must(s.Ships.Redo(record.Value.ID, record.Revision)).Value.Picture)

	ada := must(s.People.Add(ship.Person{Name: "Ada", Picture: blue}))
	ada.Value.Picture = picture.Picture{}
	ada = must(s.People.Save(ada.ID, ada.Value, ada.Revision, ""))
	require.NoError(t, s.EmptyDeleted())
	assertHas(t, blue, must(s.People.Undo(ada.Value.ID, ada.Revision)).Value.Picture)
}

func TestAPictureGoesOnlyWithItsLastUser(t *testing.T) {
	s := newLibrary(t)
	first, second := add(s, pictured("First", red)), add(s, pictured("Second", red))
	fight := battle(seeded(), 2, 0)
	fight.Combatants[0].Ship.Picture = red
	record := must(s.Encounters.Add(fight, nil))
	// Green is lost with the redo that the next edit drops.
	second = edited(s, second, "", giving(green))
	edited(s, must(s.Ships.Undo(second.Value.ID, second.Revision)), "", notes("Second thoughts"))

	require.NoError(t, s.Ships.Delete(first.Value.ID))
	require.NoError(t, s.EmptyDeleted())
	assert.Equal(t, []string{red.Key()}, picturesIn(s))
	s = restart(t, s)
	assertHas(t, red, must(s.Ships.Get(second.Value.ID)).Value.Picture)

	require.NoError(t, s.Ships.Delete(second.Value.ID))
	require.NoError(t, s.EmptyDeleted())
	s = restart(t, s)
	assertHas(t, red, must(s.Encounters.Get(record.ID)).State.Combatants[0].Ship.Picture)

	require.NoError(t, s.Encounters.Delete(record.ID))
	require.NoError(t, s.EmptyDeleted())
	assert.Empty(t, picturesIn(s))
}

func TestABackupHasThePicturesThatUndoNeeds(t *testing.T) {
	s, elsewhere := newLibrary(t), newLibrary(t)
	id := edited(s, add(s, pictured("Kestrel", red)), "", giving(green)).Value.ID
	var backup bytes.Buffer
	require.NoError(t, s.Backups.Write(&backup))
	add(elsewhere, pictured("Other", blue))
	require.NoError(t, elsewhere.Backups.Restore(&backup))

	record := must(elsewhere.Ships.Get(id))
	assertHas(t, green, record.Value.Picture)
	assertHas(t, red, must(elsewhere.Ships.Undo(id, record.Revision)).Value.Picture)
}

func TestADamagedPictureIsNotBackedUp(t *testing.T) {
	s := newLibrary(t)
	edited(s, add(s, pictured("Kestrel", red)), "", giving(green))
	require.NoError(t, s.Close())
	tamper(t, fileOf(s), "UPDATE pictures SET content = x'00' WHERE key = ?", red.Key())
	assert.ErrorContains(t, openAt(t, s.Dir()).Backups.Write(new(bytes.Buffer)), "picture")
}

func TestAShipThatComesBackWithoutItsPicturesKeepsThem(t *testing.T) {
	s, kestrel := newLibrary(t), pictured("Kestrel", red)
	kestrel.Crew[0].Picture = green
	kestrel.Crew = append(kestrel.Crew, ship.Crew{Post: ship.Comms}, ship.Crew{Post: ship.Engineer, Person: ship.Person{Picture: blue}})
	record := add(s, kestrel)
	record = must(s.Ships.AddCrewToPeople(record.Value.ID, record.Revision, 0))

	returned := record.Value.WithoutPictures().WithoutCrewIDs()
	assert.Equal(t, Identical, must(importShips(s, nil, returned))[0].Outcome)
	returned.Notes = "Refitted"
	assert.Len(t, must(s.Clashes(Batch{ships: []ship.Ship{returned}}))[0].Differences, 1, "the notes alone")
	replaced := must(importShips(s, ReplaceAll, returned))[0]
	require.Equal(t, Replaced, replaced.Outcome)
	assertHas(t, red, replaced.Value.Picture)
	for i, want := range []picture.Picture{green, {}, blue} {
		assertHas(t, want, replaced.Value.Crew[i].Picture)
	}
}

// noise is a picture that differs with its seed, and that nothing can pack.
func noise(seed byte, side int) picture.Picture {
	pixels := image.NewNRGBA(image.Rect(0, 0, side, side))
	must(rand.NewChaCha8([32]byte{seed}).Read(pixels.Pix))
	var file bytes.Buffer
	must(0, png.Encode(&file, pixels))
	return must(picture.Read(&file))
}
