package library

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/ship"
)

func TestASubscriberLearnsOfEachEntryOnceAsItWasLeft(t *testing.T) {
	s := newLibrary(t)
	ida := addIda(s)
	petrel := crewedBy(s, "Petrel", ida.Value)
	changes := s.Subscribe()
	must(s.Clashes(Batch{ships: []ship.Ship{cutter("Wren")}}))
	assert.Empty(t, changes.Signal, "nothing was committed")

	editedPerson(s, ida.ID, func(p *ship.Person) { p.Name = "I" })
	ida = editedPerson(s, ida.ID, func(p *ship.Person) { p.Name = "Ivy" })
	petrel = must(s.Ships.Get(petrel.ID))
	require.NoError(t, s.Ships.Delete(petrel.ID))
	assert.Len(t, changes.Signal, 1)
	assert.Equal(t, Changes{Entries: []Change{
		{Kind: KindPerson, ID: ida.ID, Revision: ida.Revision}, {Kind: KindShip, ID: petrel.ID, Revision: petrel.Revision, Deleted: true},
	}}, changes.Take())
	assert.Zero(t, changes.Take())

	<-changes.Signal
	changes.Cancel()
	add(s, cutter("Mule"))
	_, open := <-changes.Signal
	assert.False(t, open)
}

func TestAnotherProgramsWriteOrARestoreMayChangeEverything(t *testing.T) {
	s := newLibrary(t)
	changes := s.Subscribe()
	add(openAt(t, s.Dir()), cutter("Theirs"))
	assert.True(t, must(s.Poll()))
	assert.Len(t, changes.Signal, 1)
	assert.Equal(t, Changes{Everything: true}, changes.Take())
	require.NoError(t, s.Backups.Restore(strings.NewReader(backupOf(t, s))))
	assert.True(t, changes.Take().Everything)
}
