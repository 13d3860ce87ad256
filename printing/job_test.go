package printing_test

import (
	"bytes"
	"context"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/printing"
)

func TestTheSameShipsGiveTheSameBytes(t *testing.T) {
	var first, second bytes.Buffer
	for _, pdf := range []*bytes.Buffer{&first, &second} {
		_, err := printing.Ships(t.Context(), pdf, examples(t, "kestrel", "wren"), printing.Settings{})
		require.NoError(t, err)
	}
	assert.True(t, bytes.Equal(first.Bytes(), second.Bytes()))
	assert.Contains(t, first.String(), "/CreationDate (D:1970")
}

func TestProgressAndCancelling(t *testing.T) {
	jobs := map[string]func(context.Context, io.Writer, printing.Settings) (printing.Report, error){
		"ships": func(ctx context.Context, w io.Writer, settings printing.Settings) (printing.Report, error) {
			return printing.Ships(ctx, w, examples(t, "kestrel", "mule", "wren"), settings)
		},
		"encounter": func(ctx context.Context, w io.Writer, settings printing.Settings) (printing.Report, error) {
			return printing.Encounter(ctx, w, dockside(t), settings)
		},
	}
	for name, job := range jobs {
		for _, layout := range []printing.Layout{printing.Full, printing.Cards} {
			t.Run(name+"/"+string(layout), func(t *testing.T) {
				var steps [][2]int
				settings := printing.Settings{Layout: layout, Progress: func(done, total int) { steps = append(steps, [2]int{done, total}) }}
				_, err := job(t.Context(), io.Discard, settings)
				require.NoError(t, err)
				assert.Equal(t, [][2]int{{1, 3}, {2, 3}, {3, 3}}, steps)

				ctx, cancel := context.WithCancel(t.Context())
				calls := 0
				settings.Progress = func(int, int) { calls++; cancel() }
				var written bytes.Buffer
				_, err = job(ctx, &written, settings)
				require.ErrorIs(t, err, context.Canceled)
				assert.Equal(t, 1, calls)
				assert.Zero(t, written.Len())
			})
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	kestrel := examples(t, "kestrel")
	var written bytes.Buffer
	refusal := func(ships []ship.Ship, settings printing.Settings) error {
		_, err := printing.Ships(t.Context(), &written, ships, settings)
		return err
	}
	require.ErrorContains(t, refusal(nil, printing.Settings{}), "no ships")
	require.ErrorContains(t, refusal(kestrel, printing.Settings{Paper: "a3"}), `unknown paper "a3"`)
	require.ErrorContains(t, refusal(kestrel, printing.Settings{Layout: "poster"}), `unknown layout "poster"`)
	require.ErrorContains(t, refusal([]ship.Ship{{Name: "Odd", Rules: "chess"}}, printing.Settings{}), `"Odd": unknown rules "chess"`)
	_, err := printing.Reference(&written, "chess", printing.Settings{})
	require.ErrorContains(t, err, `unknown rules "chess"`)
	assert.Zero(t, written.Len())
}

func TestBadArgumentsDoNotPanic(t *testing.T) {
	_, err := printing.Ships(t.Context(), nil, examples(t, "mule"), printing.Settings{})
	require.ErrorContains(t, err, "nowhere to write")
	_, err = printing.Encounter(t.Context(), io.Discard, nil, printing.Settings{})
	require.ErrorContains(t, err, "no encounter")
	_, err = printing.Encounter(t.Context(), io.Discard, &encounter.Encounter{Rules: "chess"}, printing.Settings{})
	require.ErrorContains(t, err, "chess")

	var none context.Context
	odd := dockside(t)
	odd.Phase, odd.Spotlight, odd.Owed = "tea", encounter.Actor{Who: odd.Combatants[0].ID, Crew: 99}, []encounter.Actor{{Who: 999, Crew: -1}}
	odd.Links, odd.Options.Stress = append(odd.Links, [2]encounter.ID{998, 999}), "odd"
	odd.Combatants[0].Zone, odd.Combatants[0].Tracks = 999, []fate.Track{{}}
	odd.Combatants = append(odd.Combatants, encounter.Combatant{Person: &ship.Person{}})
	for _, layout := range []printing.Layout{printing.Full, printing.Cards} {
		_, err = printing.Encounter(none, io.Discard, odd, printing.Settings{Layout: layout})
		require.NoError(t, err)
	}
}

func TestFailedWriteIsReported(t *testing.T) {
	reader, writer := io.Pipe()
	require.NoError(t, reader.Close())
	_, err := printing.Blank(writer, ship.Phased, printing.Settings{})
	assert.ErrorIs(t, err, io.ErrClosedPipe)
}
