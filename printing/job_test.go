package printing_test

import (
	"bytes"
	"context"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/ship"
	"drydock/printing"
)

func TestTheSameShipsGiveTheSameBytes(t *testing.T) {
	var first, second bytes.Buffer
	for _, pdf := range []*bytes.Buffer{&first, &second} {
		_, err := printing.ShipsAndPeople(t.Context(), pdf, examples(t, "kestrel", "wren"), nil, printing.Settings{})
		require.NoError(t, err)
	}
	assert.True(t, bytes.Equal(first.Bytes(), second.Bytes()))
	assert.Contains(t, first.String(), "/CreationDate (D:1970")
}

func TestProgressAndCancelling(t *testing.T) {
	jobs := map[string]func(context.Context, io.Writer, printing.Settings) (printing.Report, error){
		"ships": func(ctx context.Context, w io.Writer, settings printing.Settings) (printing.Report, error) {
			return printing.ShipsAndPeople(ctx, w, examples(t, "kestrel", "mule", "wren"), nil, settings)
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
		_, err := printing.ShipsAndPeople(t.Context(), &written, ships, nil, settings)
		return err
	}
	require.ErrorContains(t, refusal(nil, printing.Settings{}), "no ships")
	require.ErrorContains(t, refusal(kestrel, printing.Settings{Paper: "a3"}), `unknown paper "a3"`)
	require.ErrorContains(t, refusal(kestrel, printing.Settings{Layout: "poster"}), `unknown layout "poster"`)
	require.ErrorContains(t, refusal([]ship.Ship{{Name: "Odd", Rules: "chess"}}, printing.Settings{}), `"Odd": unknown rules "chess"`)
	_, err := printing.Reference(&written, ship.Rules("chess").Set(), printing.Settings{})
	require.ErrorContains(t, err, `unknown rules "chess"`)
	assert.Zero(t, written.Len())
}

func TestFailedWriteIsReported(t *testing.T) {
	reader, writer := io.Pipe()
	require.NoError(t, reader.Close())
	_, err := printing.Blank(writer, ship.Phased.Set(), printing.Settings{})
	assert.ErrorIs(t, err, io.ErrClosedPipe)
}
