package cli_test

import (
	"net"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/library"
)

func TestServeSaysWhyItCannotAndImportsNothing(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer taken.Close()
	dir := t.TempDir()
	serve := func(encounter, address string) string {
		return failed(t, "--data", dir, "serve", encounter, "--listen", address)
	}
	assert.Contains(t, serve("Ambush", "127.0.0.1:0"), `"Ambush" is neither a file nor`)
	assert.Contains(t, failed(t, "--data", dir, "serve", "--new", "--listen", "127.0.0.1:0"), "none is given")
	assert.Contains(t, serve(example("kestrel.ship.json"), "127.0.0.1:0"), "kestrel.ship.json")
	assert.Contains(t, serve(example("toll-gate.fight.json"), taken.Addr().String()), "the table could not be opened")
	assert.Contains(t, serve(example("toll-gate.fight.json"), "127.0.0.1:99999"), "invalid port")

	lib, err := library.Open(dir)
	require.NoError(t, err)
	defer lib.Close()
	encounters, _ := lib.Encounters.List()
	ships, _ := lib.Ships.List()
	assert.Zero(t, len(encounters)+len(ships))
}
