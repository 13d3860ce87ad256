package library

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/ship"
)

func TestAShipIsMadeRecurringWhollyOrNotAtAll(t *testing.T) {
	for name, known := range map[string]bool{"in the library": true, "not in it": false} {
		t.Run(name, func(t *testing.T) {
			s, original := newLibrary(t), Record[ship.Ship]{Value: cutter("Kestrel")}
			if known {
				original = add(s, original.Value)
			}
			record := must(s.Encounters.Add(battle(seeded(), 2, 0), nil))
			over := record.State.Clone()
			over.Ending = &encounter.Ending{}
			record = must(s.Encounters.Commit(record, over, nil))
			endCarrying := func(before *encounter.Encounter, shipID string) ([]Step, error) {
				require.Nil(t, before.Ending)
				scarred, again := cutter("Kestrel"), before.Clone()
				scarred.ID, scarred.Damage.Mild = shipID, "Holed"
				again.Ending = &encounter.Ending{Carries: []encounter.Carry{encounter.CarryOf(scarred)}}
				return []Step{{State: before}, {State: again}}, nil
			}

			ships, refusal := must(s.Ships.List()), errors.New("the rules say no")
			_, err := s.Encounters.MakeRecurring(record, original, func(*encounter.Encounter, string) ([]Step, error) { return nil, refusal })
			assert.ErrorIs(t, err, refusal)
			stale := record
			stale.Revision--
			_, err = s.Encounters.MakeRecurring(stale, original, endCarrying)
			assert.ErrorIs(t, err, ErrConflict)
			assert.Equal(t, ships, must(s.Ships.List()))
			assert.Equal(t, record, must(s.Encounters.Get(record.ID)))

			assert.Equal(t, 2, must(s.Encounters.MakeRecurring(record, original, endCarrying)).Step)
			ships = must(s.Ships.List())
			require.Len(t, ships, 1)
			assert.True(t, ships[0].Recurring && ships[0].Damaged)
		})
	}
}

func TestListsPutNumbersInOrder(t *testing.T) {
	s, ordered := newLibrary(t), []string{"Talon 1", "talon 2", "Talon 10"}
	var ids, deleted []string
	for _, record := range must(s.Ships.AddAll(cutter("Talon 10"), cutter("talon 2"), cutter("Talon 1"))) {
		ids = append(ids, record.Value.ID)
	}
	assert.Equal(t, ordered, names(s))
	require.NoError(t, s.Ships.Delete(ids...))
	for _, entry := range must(s.Ships.Deleted()) {
		deleted = append(deleted, entry.Name)
	}
	assert.Equal(t, ordered, deleted)
}
