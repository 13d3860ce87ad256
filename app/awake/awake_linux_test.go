package awake

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/godbus/dbus/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// ownSystemBus starts a bus that takes the place of the machine's.
func ownSystemBus(t *testing.T) *dbus.Conn {
	config := filepath.Join(t.TempDir(), "bus.conf")
	require.NoError(t, os.WriteFile(config, []byte(`<busconfig><listen>unix:tmpdir=`+os.TempDir()+`</listen><policy context="default">
		<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`), 0o600))
	daemon := exec.Command("dbus-daemon", "--config-file", config, "--print-address")
	output, err := daemon.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, daemon.Start(), "./dev test installs the programs that the tests need")
	t.Cleanup(func() { _, _ = daemon.Process.Signal(os.Interrupt), daemon.Wait() }) // Wait reports the signal
	address, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err)
	t.Setenv("DBUS_SYSTEM_BUS_ADDRESS", strings.TrimSpace(address))
	bus, err := dbus.Connect(strings.TrimSpace(address))
	require.NoError(t, err)
	t.Cleanup(func() { bus.Close() })
	return bus
}

func TestLogindsLockIsHeldUntilItIsReleased(t *testing.T) {
	bus := ownSystemBus(t)
	_, err := Keep()
	require.ErrorContains(t, err, "logind gave no lock", "nobody answers yet")

	ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	require.NoError(t, err)
	logindsEnd := os.NewFile(uintptr(ends[0]), "logind")
	defer logindsEnd.Close()
	asked := make(chan string, 1)
	require.NoError(t, bus.ExportMethodTable(map[string]any{"Inhibit": func(what, who, _, mode string) (dbus.UnixFD, *dbus.Error) {
		asked <- what + " " + who + " " + mode
		return dbus.UnixFD(ends[1]), nil
	}}, "/org/freedesktop/login1", "org.freedesktop.login1.Manager"))
	_, err = bus.RequestName("org.freedesktop.login1", 0)
	require.NoError(t, err)

	release, err := Keep()
	require.NoError(t, err)
	assert.Equal(t, "sleep:idle Drydock block", <-asked)
	require.NoError(t, syscall.Close(ends[1]))
	_, err = logindsEnd.Write([]byte{0})
	require.NoError(t, err, "the other end is still open")
	release()
	_, err = logindsEnd.Read(make([]byte, 1))
	assert.Error(t, err, "and then it is closed")
}

func TestWithNoBusItSaysSo(t *testing.T) {
	t.Setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path="+filepath.Join(t.TempDir(), "none"))
	_, err := Keep()
	assert.ErrorContains(t, err, "D-Bus could not be reached")
}
