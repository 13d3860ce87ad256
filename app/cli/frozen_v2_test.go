package cli_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/library"
	"drydock/data/fate"
	"drydock/tracker"
)

// originals has the file that each thing in the frozen library exports as.
var originals = map[string]string{"Long Haul": "haul.house.json", "Noor": "noor.person.json", "Second Wind": "wind.ship.json"}

func TestVersion2FilesOpenWhole(t *testing.T) {
	for file, names := range map[string][]string{
		"haul.house.json": {"Long Haul"}, "haul.house.txt": {"Long Haul"},
		"noor.person.json": {"Noor"}, "noor.fari.json": {"Noor"}, "noor.foundry.json": {"Noor"},
		"wind.ship.json": {"Second Wind", "Noor", "Long Haul"}, "crew.pdf": {"Second Wind", "Noor", "Long Haul"},
	} {
		t.Run(file, func(t *testing.T) {
			dir := libraryOf(t, v2.file(file), "--add-rules")
			for _, name := range names {
				v2.assertSame(t, originals[name], done(t, "export", name, "--data", dir))
			}
		})
	}
}

func TestVersion2ShareCodesGiveAllButThePictures(t *testing.T) {
	pictures := regexp.MustCompile(`"data:image/[^"]*"`)
	for file, name := range map[string]string{"noor.person.txt": "Noor", "wind.ship.txt": "Second Wind"} {
		want := decoded[object](t, pictures.ReplaceAllString(contentOf(t, v2.file(originals[name])), "null"))
		delete(want, "version")
		assertHolds(t, want, decoded[any](t, done(t, "export", name, "--data", libraryOf(t, v2.file(file)))), file)
	}
}

func TestAVersion2FightPlaysAsItDid(t *testing.T) {
	v2.assertSame(t, "ambush.expected.json", done(t, "play", v2.file("ambush.fight.json"), "--json"))
}

func TestAVersion2FightSavedInMidRollGoesOn(t *testing.T) {
	dir := libraryOf(t, v2.file("mid-roll.fight.json"))
	v2.assertSame(t, "mid-roll.fight.json", done(t, "export", "Ambush", "--data", dir))
	lib, err := library.Open(dir)
	require.NoError(t, err)
	defer lib.Close()
	assertAmbushGoesOn(t, onlyEncounter(t, lib))
}

func assertAmbushGoesOn(t *testing.T, record library.EncounterRecord) {
	t.Helper()
	accepted, _, err := tracker.Apply(record.State, tracker.Accept{})
	require.NoError(t, err)
	assert.Subset(t, tracker.SummaryOf(accepted).Combatants[0].Stress, map[fate.TrackKey]int{"screens": 3, fate.Hull: 3},
		"the waiting roll is a hit of 6 with Noor's stunt, of which the screens take 3")
}

func TestAVersion2LibraryAndItsBackupOpenWhole(t *testing.T) {
	for name, dir := range v2.libraries(t) {
		t.Run(name, func(t *testing.T) {
			for name, file := range originals {
				want := v2.content(t, file)
				if crew, isShip := want["crew"].([]any); isShip {
					crew[1].(object)["fate_points"] = 2.0 // Oz has spent one in the unfinished encounter
				}
				assertHolds(t, want, decoded[any](t, done(t, "export", name, "--data", dir)), file)
			}
			lib, err := library.Open(dir)
			require.NoError(t, err)
			defer lib.Close()
			record := onlyEncounter(t, lib)
			assertAmbushGoesOn(t, record)
			assertHolds(t, withNoorAsTheLibraryHasHer(v2.content(t, "encounter.expected.json")), decoded[any](t, historyOf(t, lib, record)), "history")
			assertPeopleKeepTheirHistory(t, lib)

			houses, err := lib.Houses.List()
			require.NoError(t, err)
			renamed, err := lib.Houses.Redo(houses[0].ID, houses[0].Revision)
			require.NoError(t, err)
			assert.Equal(t, "Longer Haul", renamed.Name)
		})
	}
}

// withNoorAsTheLibraryHasHer adds to each state the aspect that she gained since joining, and her consequence.
func withNoorAsTheLibraryHasHer(history object) object {
	const gained = "Sleeps in the cockpit"
	for _, state := range history["states"].([]any) {
		state := state.(object)
		noor := state["combatants"].([]any)[0].(object)["ship"].(object)["crew"].([]any)[0].(object)
		noor["aspects"] = append(noor["aspects"].([]any), gained)
		state["aspects"] = append(state["aspects"].([]any), object{"name": gained}, object{"name": "Sprained wrist", "crew": 1.0})
		delete(state, "last_id")
	}
	return history
}

func assertPeopleKeepTheirHistory(t *testing.T, lib *library.Library) {
	t.Helper()
	deleted, err := lib.People.Deleted()
	require.NoError(t, err)
	require.Len(t, deleted, 1)
	assert.Equal(t, "Deckhand", deleted[0].Name)

	noor, err := lib.People.Get("7c0e3b52-19d4-4f6a-9a51-0d3c8e2f7a01")
	require.NoError(t, err)
	noor, err = lib.People.Undo(noor.Value.ID, noor.Revision)
	require.NoError(t, err)
	assert.Equal(t, []string{"Owes the harbour master", "Звезда 星風"}, noor.Value.Aspects, "her last edit gave her a third")
}
