package store

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/fate"
	"drydock/data/ship"
)

func addIda(s *Store) PersonRecord {
	return must(s.AddPerson(ship.Person{
		Name: "Ida", Player: true, FatePoints: 1, Aspects: []string{"Never flies straight"}, OtherSkills: map[string]int{"Tactics": 2},
		Stunts: []ship.Stunt{{Name: "Lucky", Spent: true}},
	}))
}

func crewedBy(s *Store, name string, p ship.Person) ShipRecord {
	design := ship.New(name, ship.Phased)
	design.Crew = []ship.Crew{{Person: p}}
	design.Crew[0].Post = ship.Pilot
	return add(s, design)
}

func pilotOf(s *Store, record ShipRecord) ship.Crew { return must(s.Ship(record.Ship.ID)).Ship.Crew[0] }

func editedPerson(s *Store, id string, change func(*ship.Person)) PersonRecord {
	record := must(s.Person(id))
	change(&record.Person)
	return must(s.SavePerson(record.Person, record.Revision, ""))
}

func TestAnEditOfAPersonShowsOnEveryShipAndIsUndone(t *testing.T) {
	s := newLibrary(t)
	ida := addIda(s)
	petrel, mule := crewedBy(s, "Petrel", ida.Person), crewedBy(s, "Mule", ida.Person)
	renamed := editedPerson(s, ida.Person.ID, func(p *ship.Person) { p.Name = "Ída Voss" })
	assert.Equal(t, []string{"Ída Voss", "Ída Voss"}, []string{pilotOf(s, petrel).Name, pilotOf(s, mule).Name})
	assert.Equal(t, ship.Pilot, pilotOf(s, mule).Post)
	assert.True(t, Finds("VOSS ida tactics")(must(s.People())[0].Search))
	assert.Len(t, must(s.ShipsOf(ida.Person.ID)), 2)
	_, err := s.SavePerson(ida.Person, ida.Revision, "")
	require.ErrorIs(t, err, ErrConflict)

	s = restart(t, s)
	undone := must(s.UndoPerson(ida.Person.ID, renamed.Revision))
	assert.Equal(t, "Ida", pilotOf(s, mule).Name)
	must(s.RedoPerson(ida.Person.ID, undone.Revision))
	assert.Equal(t, "Ída Voss", pilotOf(s, petrel).Name)
}

func TestAnEditAboardIsAnEditOfThePerson(t *testing.T) {
	s := newLibrary(t)
	id := addIda(s).Person.ID
	petrel, mule := crewedBy(s, "Petrel", must(s.Person(id)).Person), crewedBy(s, "Mule", must(s.Person(id)).Person)
	edited(s, petrel, "", func(design *ship.Ship) { design.Crew[0].SetSkill(ship.PilotSkill, 4) })
	assert.Equal(t, 4, pilotOf(s, mule).Skills[ship.PilotSkill])

	editedPerson(s, id, func(p *ship.Person) { p.Notes = "Later" })
	undone := must(s.UndoShip(petrel.Ship.ID, must(s.Ship(petrel.Ship.ID)).Revision))
	assert.Empty(t, pilotOf(s, mule).Skills)
	assert.Equal(t, "Later", undone.Ship.Crew[0].Notes, "a ship's undo leaves later edits of its people")
	must(s.RedoShip(petrel.Ship.ID, undone.Revision))
	assert.Equal(t, 4, must(s.Person(id)).Person.Skills[ship.PilotSkill])
}

func TestASkillOfHouseRulesIsAGamesOwnElsewhere(t *testing.T) {
	s := newLibrary(t)
	ida := addIda(s).Person
	design := ship.New("Petrel", ship.Phased)
	design.House = ship.NewHouse(ship.HouseRules{Name: "Hard Vacuum", Skills: []ship.Named[ship.Skill]{{Key: "tac", Label: "Tactics"}}})
	design.Crew = []ship.Crew{{Person: ida}}
	petrel := add(s, design)
	assert.Equal(t, map[ship.Skill]int{"tac": 2}, petrel.Ship.Crew[0].Skills)
	edited(s, petrel, "", func(design *ship.Ship) { design.Crew[0].Skills["tac"] = 3 })
	assert.Equal(t, map[string]int{"Tactics": 3}, must(s.Person(ida.ID)).Person.OtherSkills)
}

func TestADeletedPersonStaysAboardAndComesBack(t *testing.T) {
	s := newLibrary(t)
	ida := addIda(s).Person
	petrel := crewedBy(s, "Petrel", ida)
	var backup bytes.Buffer
	require.NoError(t, s.Backup(&backup))
	require.NoError(t, s.DeletePerson(ida.ID))
	assert.Empty(t, must(s.People()))
	require.NoError(t, s.RestorePerson(must(s.DeletedPeople())[0].ID))
	require.NoError(t, s.DeletePerson(must(s.People())[0].ID))
	require.NoError(t, s.EmptyDeleted())
	require.ErrorIs(t, s.RestorePerson(ida.ID), ErrNotFound)
	assert.Equal(t, ida, pilotOf(s, petrel).Person)

	require.NoError(t, s.Restore(&backup))
	editedPerson(s, ida.ID, func(p *ship.Person) { p.FatePoints = 7 })
	assert.Equal(t, 7, pilotOf(s, petrel).FatePoints)
}

func TestEnrollingTwiceOverAnUndoMakesOnePerson(t *testing.T) {
	s := newLibrary(t)
	record := crewedBy(s, "Petrel", ship.Person{Name: "Ada"})
	record = must(s.Enrol(record.Ship.ID, record.Revision, 0))
	record = must(s.UndoShip(record.Ship.ID, record.Revision))
	assert.Empty(t, record.Ship.Crew[0].ID)
	record = must(s.Enrol(record.Ship.ID, record.Revision, 0))
	require.Len(t, must(s.People()), 1)
	assert.Equal(t, must(s.People())[0].ID, record.Ship.Crew[0].ID)
}

func TestAnImportedShipNeverOverwritesItsPeopleUnasked(t *testing.T) {
	for choice, want := range map[Arrival]struct{ people, points int }{"": {1, 5}, KeptBoth: {2, 5}, Replaced: {1, 1}} {
		home, away := newLibrary(t), newLibrary(t)
		ida := addIda(home).Person
		file := []ship.Ship{crewedBy(home, "Petrel", ida).Ship}
		must(away.Import(file, nil))
		assert.Empty(t, must(away.PersonClashes(nil, file)))
		editedPerson(away, ida.ID, func(p *ship.Person) { p.FatePoints = 5 })
		assert.Len(t, must(away.PersonClashes(nil, file)), 1)
		assert.Empty(t, must(away.Clashes(file)), "the ship itself is the same")

		_, _, err := away.ImportWith(Company{Choose: func(PersonClash) Arrival { return choice }}, file, nil, nil)
		require.NoError(t, err)
		assert.Len(t, must(away.People()), want.people, choice)
		assert.Equal(t, want.points, must(away.Person(ida.ID)).Person.FatePoints, choice)
	}
}

func TestANewGameNightAndScenarioAreEachOneStep(t *testing.T) {
	s := newLibrary(t)
	ida := addIda(s).Person
	design := ship.New("Petrel", ship.Phased)
	design.Recurring, design.Stunts = true, []ship.Stunt{{Kind: ship.CustomStunt, Name: "Burn", Spent: true}}
	design.Crew = []ship.Crew{{Person: ida}, {Person: ship.Person{Name: "Rich", Player: true, FatePoints: 5}}, {Person: ship.Person{Name: "Poor", Player: true}}, {Person: ship.Person{Name: "NPC"}}}
	design.Damage.Set(fate.Mild, "Patched", true)
	before := add(s, design).Ship
	points := func() (held []int) {
		for _, member := range must(s.Ship(before.ID)).Ship.Crew {
			held = append(held, member.FatePoints)
		}
		return held
	}
	require.NoError(t, s.Begin(ship.GameNight, []Healing{{before.ID, fate.Mild}}))
	assert.Equal(t, []int{3, 5, 3, 0}, points())
	after := must(s.Ship(before.ID)).Ship
	assert.False(t, after.Damage.Any() || after.Stunts[0].Spent || after.Crew[0].Stunts[0].Spent)

	s = restart(t, s)
	require.NoError(t, s.UndoBegin())
	assert.Equal(t, before, must(s.Ship(before.ID)).Ship)
	require.Error(t, s.UndoBegin())
	require.NoError(t, s.Begin(ship.Scenario, nil))
	assert.Equal(t, []int{3, 3, 3, 0}, points())
}

func TestABackupWithAGarbledPersonIsRefused(t *testing.T) {
	s := openAt(t, t.TempDir())
	ida := addIda(s)
	var backup bytes.Buffer
	require.NoError(t, s.Backup(&backup))
	garbled := bytes.ReplaceAll(backup.Bytes(), []byte(`"Tactics":2`), []byte(`"Tactics":3`))
	require.ErrorContains(t, s.Restore(bytes.NewReader(garbled)), "person")

	require.NoError(t, s.DeletePerson(ida.Person.ID))
	require.NoError(t, s.Restore(&backup))
	assert.Equal(t, ida.Person, must(s.Person(ida.Person.ID)).Person)
}
