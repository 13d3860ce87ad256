package programtest

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/library"
)

func runCommand(t *testing.T, args ...string) string {
	t.Helper()
	output, err := exec.Command(program(t), args...).CombinedOutput()
	require.NoError(t, err, "%s", output)
	return string(output)
}

// windowWithAShip opens a library that has one ship, on a desktop with no file dialog of its own.
func windowWithAShip(t *testing.T, data string, args ...string) (*display, *process) {
	runCommand(t, "import", root+"/docs/examples/kestrel.ship.json", "--data", data)
	screen := newDisplay(t, 1280, 800).managed()
	screen.env = append(screen.env, "DBUS_SESSION_BUS_ADDRESS=unix:path="+filepath.Join(t.TempDir(), "none"))
	drydock := screen.start(program(t), append(args, "--data", data)...)
	screen.window("^Drydock$")
	return screen, drydock
}

// askToSave presses the last button but one of the Share dialog, which saves a JSON file, and waits until the file dialog lists its folder.
func (d *display) askToSave(data string) {
	folder := d.tb.TempDir()
	lib, err := library.Open(data)
	require.NoError(d.tb, err)
	_, err = lib.Settings.Update(func(s *library.Settings) { s.Folder = folder })
	require.NoError(d.tb, errors.Join(err, lib.Close()))
	events, err := syscall.InotifyInit1(syscall.IN_NONBLOCK | syscall.IN_CLOEXEC)
	require.NoError(d.tb, err)
	defer syscall.Close(events)
	_, err = syscall.InotifyAddWatch(events, folder, syscall.IN_OPEN)
	require.NoError(d.tb, err)

	d.xdotool("key", "ctrl+l", "shift+Tab", "shift+Tab", "Return")
	waitUntil(d.tb, "the file dialog is open", poll, func() bool {
		count, _ := syscall.Read(events, make([]byte, 1024))
		return count > 0
	})
}

func (d *display) enter(text string) {
	d.xdotool("key", "ctrl+a", "type", text)
	d.xdotool("key", "Return")
}

// holdsLock reports whether a process has a POSIX lock on a file.
func holdsLock(t *testing.T, p *process, path string) bool {
	var file syscall.Stat_t
	if syscall.Stat(path, &file) != nil {
		return false
	}
	locks, err := os.ReadFile("/proc/locks")
	require.NoError(t, err)
	for line := range strings.Lines(string(locks)) {
		if strings.Contains(line, fmt.Sprintf(" %d ", p.Process.Pid)) && strings.Contains(line, fmt.Sprintf(":%d ", file.Ino)) {
			return true
		}
	}
	return false
}

func TestTheLibraryKeepsItsLocksWhateverIsOpenedListedOrSavedOver(t *testing.T) {
	data, elsewhere := t.TempDir(), t.TempDir()
	library, link := filepath.Join(data, "drydock.db"), filepath.Join(elsewhere, "link.json")
	runCommand(t, "list", "--data", data)
	require.NoError(t, os.Link(library, link))
	screen, drydock := windowWithAShip(t, data, "open", link)

	screen.askToSave(data)
	saved := filepath.Join(elsewhere, "Kestrel.json")
	for _, typed := range []string{data, "drydock.db", "drydock.db-wal", "drydock.db-shm", link, saved} {
		screen.enter(typed)
	}
	waitUntil(t, "the one path that is not the library's is saved", poll, func() bool { _, err := os.Stat(saved); return err == nil })
	assert.True(t, holdsLock(t, drydock, library))
	assert.True(t, holdsLock(t, drydock, library+"-shm"))

	// With the locks gone, this second process would take itself for the last, and delete the log.
	runCommand(t, "import", root+"/docs/examples/mule.ship.json", "--data", data)
	assert.FileExists(t, library+"-wal")
	screen.xdotool("key", "ctrl+n", "Return") // which answers the question about its rules
	waitUntil(t, "each process sees the other's ships", poll, func() bool {
		return strings.Count(runCommand(t, "list", "--data", data), "\n") == 3
	})

	drydock.kill()
	copied, fresh := t.TempDir(), t.TempDir()
	require.NoError(t, os.CopyFS(copied, os.DirFS(data)))
	runCommand(t, "restore", filepath.Join(copied, "drydock.db"), "--data", fresh)
	assert.Equal(t, 3, strings.Count(runCommand(t, "list", "--data", fresh), "\n"), "a killed library's copy is restored whole")
}

func TestAWriteThatFailsInTheWindowLeavesTheOldFile(t *testing.T) {
	data, folder, good := t.TempDir(), t.TempDir(), strings.Repeat("good ", 10_000)
	path := filepath.Join(folder, "Kestrel.json")
	require.NoError(t, os.WriteFile(path, []byte(good), 0o644))
	require.NoError(t, os.Chtimes(folder, time.Time{}, time.Unix(1, 0)))
	screen, drydock := windowWithAShip(t, data)

	screen.askToSave(data)
	require.NoError(t, exec.Command("prlimit", "--pid", strconv.Itoa(drydock.Process.Pid), "--fsize=256").Run())
	screen.enter(path)
	screen.xdotool("key", "Tab", "Return") // from Cancel to Replace
	waitUntil(t, "a draft has come and gone", poll, func() bool {
		info, err := os.Stat(folder)
		require.NoError(t, err)
		entries, err := os.ReadDir(folder)
		require.NoError(t, err)
		return info.ModTime().Unix() > 1 && len(entries) == 1
	})
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, good, string(content))
}
