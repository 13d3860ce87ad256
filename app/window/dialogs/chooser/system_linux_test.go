package chooser

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// ownBus starts a session bus that can start no service, and makes it this process's.
func ownBus(t *testing.T) *dbus.Conn {
	config := filepath.Join(t.TempDir(), "bus.conf")
	require.NoError(t, os.WriteFile(config, []byte(`<busconfig><listen>unix:tmpdir=`+os.TempDir()+`</listen><policy context="default">
		<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`), 0o600))
	daemon := exec.Command("dbus-daemon", "--config-file", config, "--print-address")
	output, err := daemon.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, daemon.Start(), "./dev test installs the programs that the tests need")
	t.Cleanup(func() {
		assert.NoError(t, daemon.Process.Signal(os.Interrupt))
		_ = daemon.Wait() // it reports the signal
	})
	address, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", strings.TrimSpace(address))
	bus, err := dbus.ConnectSessionBus()
	require.NoError(t, err)
	t.Cleanup(func() { bus.Close() })
	return bus
}

func TestThePortalIsAskedAndItsAnswerRead(t *testing.T) {
	bus, question := ownBus(t), Question{Title: "Save as", Folder: "/fleet", SaveAs: "Mule.pdf", Parent: 0x2a}
	_, err := System(question)
	require.Error(t, err, "there is no portal yet")

	const request = dbus.ObjectPath(portalPath + "/request/1")
	respond := func(path dbus.ObjectPath, response uint32, uris ...string) {
		assert.NoError(t, bus.Emit(path, portalRequest+".Response", response, map[string]dbus.Variant{"uris": dbus.MakeVariant(uris)}))
	}
	answers := make(chan func(), 1)
	saveFile := func(parent, title string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
		assert.Equal(t, []any{"x11:2a", "Save as", "Mule.pdf", []byte("/fleet\x00")},
			[]any{parent, title, options["current_name"].Value(), options["current_folder"].Value()})
		respond(request+"0", portalChosen, "file:///somebody/elses")
		(<-answers)()
		return request, nil
	}
	require.NoError(t, bus.ExportMethodTable(map[string]any{"SaveFile": saveFile}, portalPath, portalChooser))
	_, err = bus.RequestName(portalName, 0)
	require.NoError(t, err)

	for _, c := range []struct {
		name, path string
		fails      bool
		answer     func()
	}{
		{"chosen", "/C++/星 1.pdf", false, func() { respond(request, portalChosen, "file:///C++/%E6%98%9F%201.pdf") }},
		{"cancelled", "", false, func() { respond(request, portalCancelled) }},
		{"never shown", "", true, func() { respond(request, 2) }},
		{"the portal quits", "", true, func() { _, _ = bus.ReleaseName(portalName) }},
	} {
		answers <- c.answer
		path, err := System(question)
		assert.Equal(t, c.path, path, c.name)
		assert.Equal(t, c.fails, err != nil, "%s: %v", c.name, err)
	}
}
