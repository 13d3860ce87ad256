package live_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/library"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/tracker"
)

// campaign is a library with one person in it, and an encounter.
type campaign struct {
	t       *testing.T
	library *library.Library
	fight   library.EncounterRecord
	id      string
}

func newCampaign(t *testing.T) *campaign {
	lib, err := library.Open(t.TempDir())
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, lib.Close()) })
	ida, err := lib.People.Add(ship.Person{Name: "Ida", Player: true, FatePoints: 3})
	require.NoError(t, err)
	fight, err := lib.Encounters.Add(tracker.New("Docks", ship.Opera, ship.Options{}), nil)
	require.NoError(t, err)
	return &campaign{t, lib, fight, ida.Value.ID}
}

func (c *campaign) ida() ship.Person {
	record, err := c.library.People.Get(c.id)
	require.NoError(c.t, err)
	return record.Value
}

func (c *campaign) editIda(change func(*ship.Person)) {
	record, err := c.library.People.Get(c.id)
	require.NoError(c.t, err)
	change(&record.Value)
	_, err = c.library.People.Save(record.ID, record.Value, record.Revision, "")
	require.NoError(c.t, err)
}

func (c *campaign) do(commands ...tracker.Command) *encounter.Combatant {
	next, log, err := tracker.Apply(c.fight.State, commands...)
	require.NoError(c.t, err)
	c.fight, err = c.library.Encounters.Commit(c.fight, next, log)
	require.NoError(c.t, err)
	return &c.fight.State.Combatants[0]
}

func TestAPersonCarriesFatePointsFromAnyShipAndFollowsTheLibrary(t *testing.T) {
	for _, recurring := range []bool{false, true} {
		c := newCampaign(t)
		design := ship.New("Wren", ship.Opera)
		design.Recurring, design.Crew = recurring, []ship.Crew{{Person: c.ida()}}
		added, err := c.library.Ships.AddAll(design)
		require.NoError(t, err)
		wren := c.do(tracker.AddShips{Ship: added[0].Value, Side: "players"})
		wren.Ship.Crew[0].FatePoints--

		c.editIda(func(p *ship.Person) { p.FatePoints, p.Aspects = 6, []string{"Lucky"} })
		now, err := c.library.Ships.Get(added[0].Value.ID)
		require.NoError(t, err)
		update, refit := tracker.UpdatePerson{Who: wren.ID, Person: c.ida()}, tracker.Refit{Who: wren.ID, Ship: now.Value}
		assert.Equal(t, []bool{!recurring, recurring}, []bool{update.Due(c.fight.State), refit.Due(c.fight.State)})
		wren = c.do(map[bool]tracker.Command{false: update, true: refit}[recurring])
		assert.False(t, update.Due(c.fight.State) || refit.Due(c.fight.State))
		assert.Equal(t, 5, wren.Ship.Crew[0].FatePoints)
		assert.Equal(t, []string{"Lucky"}, wren.Ship.Crew[0].Aspects)

		c.do(tracker.End{})
		assert.Equal(t, 5, c.ida().FatePoints)
		_, err = c.library.Encounters.Undo(c.fight)
		require.NoError(t, err)
		assert.Equal(t, 6, c.ida().FatePoints)
	}
}

func TestSomebodyOnFootCarriesConsequences(t *testing.T) {
	c := newCampaign(t)
	c.editIda(func(p *ship.Person) { p.Damage.Mild = "Winded" })
	join := tracker.AddCharacter{Character: encounter.Character{Person: c.ida()}, Side: "players"}
	ida := c.do(join)
	assert.False(t, tracker.UpdatePerson{Who: ida.ID, Person: c.ida()}.Due(c.fight.State))
	_, _, err := tracker.Apply(c.fight.State, join)
	require.ErrorContains(t, err, "already")

	e := c.fight.State
	e.Aspects = append(e.Aspects, encounter.Aspect{ID: e.NewID(), Name: "Shot", Kind: encounter.Consequence, On: ida.ID, Slot: fate.Severe})
	c.editIda(func(p *ship.Person) { p.Damage.Mild = "" })
	c.do(tracker.UpdatePerson{Who: ida.ID, Person: c.ida()})
	assert.Nil(t, c.fight.State.Consequence(ida.ID, fate.Mild))
	c.do(tracker.End{})
	assert.Equal(t, ship.Damage{Severe: "Shot"}, c.ida().Damage)
	_, err = c.library.Encounters.Undo(c.fight)
	require.NoError(t, err)
	assert.False(t, c.ida().Damage.Any())
}
