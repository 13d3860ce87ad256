package library

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/fate"
	"drydock/data/ship"
)

func addIda(s *Library) Record[ship.Person] {
	return must(s.People.Add(ship.Person{
		Name: "Ida", Player: true, FatePoints: 1, Aspects: []string{"Never flies straight"}, OtherSkills: map[string]int{"Tactics": 2},
		Stunts: []ship.Stunt{{Name: "Lucky", Spent: true}},
	}))
}

func crewedBy(s *Library, name string, p ship.Person) Record[ship.Ship] {
	design := ship.New(name, ship.Phased)
	design.Crew = []ship.Crew{{Person: p}}
	design.Crew[0].Post = ship.Pilot
	return add(s, design)
}

func pilotOf(s *Library, record Record[ship.Ship]) ship.Crew {
	return must(s.Ships.Get(record.Value.ID)).Value.Crew[0]
}

func editedPerson(s *Library, id string, change func(*ship.Person)) Record[ship.Person] {
	record := must(s.People.Get(id))
	change(&record.Value)
	return must(s.People.Save(record.ID, record.Value, record.Revision, ""))
}

func TestAnEditOfAPersonShowsOnEveryShipAndIsUndone(t *testing.T) {
	s := newLibrary(t)
	ida := addIda(s)
	petrel, mule := crewedBy(s, "Petrel", ida.Value), crewedBy(s, "Mule", ida.Value)
	renamed := editedPerson(s, ida.Value.ID, func(p *ship.Person) { p.Name = "Ída Voss" })
	assert.Equal(t, []string{"Ída Voss", "Ída Voss"}, []string{pilotOf(s, petrel).Name, pilotOf(s, mule).Name})
	assert.Equal(t, ship.Pilot, pilotOf(s, mule).Post)
	assert.True(t, Matcher("VOSS ida tactics")(must(s.People.List())[0].Search))
	assert.Len(t, must(s.Ships.CrewedBy(ida.Value.ID)), 2)
	_, err := s.People.Save(ida.ID, ida.Value, ida.Revision, "")
	require.ErrorIs(t, err, ErrConflict)

	s = restart(t, s)
	undone := must(s.People.Undo(ida.Value.ID, renamed.Revision))
	assert.Equal(t, "Ida", pilotOf(s, mule).Name)
	must(s.People.Redo(ida.Value.ID, undone.Revision))
	assert.Equal(t, "Ída Voss", pilotOf(s, petrel).Name)
}

func TestAnEditAboardIsAnEditOfThePerson(t *testing.T) {
	s := newLibrary(t)
	id := addIda(s).Value.ID
	petrel, mule := crewedBy(s, "Petrel", must(s.People.Get(id)).Value), crewedBy(s, "Mule", must(s.People.Get(id)).Value)
	edited(s, petrel, "", func(design *ship.Ship) { design.Crew[0].SetSkill(ship.PilotSkill, 4) })
	assert.Equal(t, 4, pilotOf(s, mule).Skills[ship.PilotSkill])

	editedPerson(s, id, func(p *ship.Person) { p.Notes = "Later" })
	undone := must(s.Ships.Undo(petrel.Value.ID, must(s.Ships.Get(petrel.Value.ID)).Revision))
	assert.Empty(t, pilotOf(s, mule).Skills)
	assert.Equal(t, "Later", undone.Value.Crew[0].Notes, "a ship's undo leaves later edits of its people")
	must(s.Ships.Redo(petrel.Value.ID, undone.Revision))
	assert.Equal(t, 4, must(s.People.Get(id)).Value.Skills[ship.PilotSkill])
}

func TestASkillOfHouseRulesIsAGamesOwnElsewhere(t *testing.T) {
	s := newLibrary(t)
	ida := addIda(s).Value
	design := ship.New("Petrel", ship.Phased)
	design.House = ship.NewHouse(ship.HouseRules{Name: "Hard Vacuum", Skills: []ship.Named[ship.Skill]{{Key: "tac", Label: "Tactics"}}})
	design.Crew = []ship.Crew{{Person: ida}}
	petrel := add(s, design)
	assert.Equal(t, map[ship.Skill]int{"tac": 2}, petrel.Value.Crew[0].Skills)
	edited(s, petrel, "", func(design *ship.Ship) { design.Crew[0].Skills["tac"] = 3 })
	assert.Equal(t, map[string]int{"Tactics": 3}, must(s.People.Get(ida.ID)).Value.OtherSkills)
}

func TestADeletedPersonStaysAboardAndComesBack(t *testing.T) {
	s := newLibrary(t)
	ida := addIda(s).Value
	petrel := crewedBy(s, "Petrel", ida)
	var backup bytes.Buffer
	require.NoError(t, s.Backups.Write(&backup))
	require.NoError(t, s.People.Delete(ida.ID))
	assert.Empty(t, must(s.People.List()))
	require.NoError(t, s.People.Restore(must(s.People.Deleted())[0].ID))
	require.NoError(t, s.People.Delete(must(s.People.List())[0].ID))
	require.NoError(t, s.EmptyDeleted())
	require.ErrorIs(t, s.People.Restore(ida.ID), ErrNotFound)
	assert.Equal(t, ida, pilotOf(s, petrel).Person)

	require.NoError(t, s.Backups.Restore(&backup))
	editedPerson(s, ida.ID, func(p *ship.Person) { p.FatePoints = 7 })
	assert.Equal(t, 7, pilotOf(s, petrel).FatePoints)
}

func TestEnrollingTwiceOverAnUndoMakesOnePerson(t *testing.T) {
	s := newLibrary(t)
	record := crewedBy(s, "Petrel", ship.Person{Name: "Ada"})
	record = must(s.Ships.AddCrewToPeople(record.Value.ID, record.Revision, 0))
	record = must(s.Ships.Undo(record.Value.ID, record.Revision))
	assert.Empty(t, record.Value.Crew[0].ID)
	record = must(s.Ships.AddCrewToPeople(record.Value.ID, record.Revision, 0))
	require.Len(t, must(s.People.List()), 1)
	assert.Equal(t, must(s.People.List())[0].ID, record.Value.Crew[0].ID)
}

func TestAnImportedShipNeverOverwritesItsPeopleUnasked(t *testing.T) {
	for choice, want := range map[Outcome]struct{ people, points int }{"": {1, 5}, KeptBoth: {2, 5}, Replaced: {1, 1}} {
		home, away := newLibrary(t), newLibrary(t)
		ida := addIda(home).Value
		file := []ship.Ship{crewedBy(home, "Petrel", ida).Value}
		must(importShips(away, nil, file...))
		assert.Empty(t, must(away.Clashes(Batch{ships: file})))
		editedPerson(away, ida.ID, func(p *ship.Person) { p.FatePoints = 5 })
		assert.Len(t, must(away.Clashes(Batch{ships: file})), 1)
		assert.Equal(t, KindPerson, must(away.Clashes(Batch{ships: file}))[0].Kind, "the ship itself is the same")

		_, err := away.Import(Batch{ships: file}, func(Clash) Outcome { return choice })
		require.NoError(t, err)
		assert.Len(t, must(away.People.List()), want.people, choice)
		assert.Equal(t, want.points, must(away.People.Get(ida.ID)).Value.FatePoints, choice)
	}
}

func TestANewGameNightAndScenarioAreEachOneStep(t *testing.T) {
	s := newLibrary(t)
	ida := addIda(s).Value
	design := ship.New("Petrel", ship.Phased)
	design.Recurring, design.Stunts = true, []ship.Stunt{{Kind: ship.CustomStunt, Name: "Burn", Spent: true}}
	design.Crew = []ship.Crew{{Person: ida}, {Person: ship.Person{Name: "Rich", Player: true, FatePoints: 5}}, {Person: ship.Person{Name: "Poor", Player: true}}, {Person: ship.Person{Name: "NPC"}}}
	design.Damage.Set(fate.Mild, "Patched", true)
	before := add(s, design).Value
	points := func() (held []int) {
		for _, member := range must(s.Ships.Get(before.ID)).Value.Crew {
			held = append(held, member.FatePoints)
		}
		return held
	}
	require.NoError(t, s.GameNights.Start(ship.GameNight, []Healing{{ID: before.ID, Slot: fate.Mild}}))
	assert.Equal(t, []int{3, 5, 3, 0}, points())
	after := must(s.Ships.Get(before.ID)).Value
	assert.False(t, after.Damage.Any() || after.Stunts[0].Spent || after.Crew[0].Stunts[0].Spent)

	s = restart(t, s)
	require.NoError(t, s.GameNights.Undo())
	assert.Equal(t, before, must(s.Ships.Get(before.ID)).Value)
	require.Error(t, s.GameNights.Undo())
	require.NoError(t, s.GameNights.Start(ship.Scenario, nil))
	assert.Equal(t, []int{3, 3, 3, 0}, points())
}

func TestABackupWithAGarbledPersonIsRefused(t *testing.T) {
	s := openAt(t, t.TempDir())
	ida := addIda(s)
	var backup bytes.Buffer
	require.NoError(t, s.Backups.Write(&backup))
	garbled := bytes.ReplaceAll(backup.Bytes(), []byte(`"Tactics":2`), []byte(`"Tactics":3`))
	require.ErrorContains(t, s.Backups.Restore(bytes.NewReader(garbled)), "person")

	require.NoError(t, s.People.Delete(ida.Value.ID))
	require.NoError(t, s.Backups.Restore(&backup))
	assert.Equal(t, ida.Value, must(s.People.Get(ida.Value.ID)).Value)
}
