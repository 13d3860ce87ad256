package programtest

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const poll = 20 * time.Millisecond

// display is an X server of the test's own, and a new user who sits at it.
type display struct {
	tb   testing.TB
	size image.Point
	env  []string
	// picture is the server's live screen, as an XWD file.
	picture *os.File
}

func newDisplay(tb testing.TB, width, height int) *display {
	tb.Helper()
	folder := tb.TempDir()
	ready, signal, err := os.Pipe()
	require.NoError(tb, err)
	defer ready.Close()
	server := exec.Command("Xvfb", "-displayfd", "3", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height),
		"-fbdir", folder, "-nolisten", "tcp", "-nocursor", "-noreset", "-br")
	server.ExtraFiles = []*os.File{signal}
	started := start(tb, server)
	tb.Cleanup(func() { // asked nicely, it takes its socket away
		require.NoError(tb, started.Process.Signal(syscall.SIGTERM))
		<-started.ended
	})
	require.NoError(tb, signal.Close())
	number, err := bufio.NewReader(ready).ReadString('\n')
	require.NoError(tb, err, "Xvfb did not start")

	picture, err := os.Open(filepath.Join(folder, "Xvfb_screen0"))
	require.NoError(tb, err)
	tb.Cleanup(func() { picture.Close() })
	return &display{tb, image.Pt(width, height), append(homeEnv(tb), "DISPLAY=:"+strings.TrimSpace(number)), picture}
}

// managed adds a window manager, without which no window gets the keyboard.
func (d *display) managed() *display {
	d.start("openbox", "--sm-disable")
	waitUntil(d.tb, "the window manager runs", poll, func() bool {
		_, err := d.command("xdotool", "get_num_desktops").Output()
		return err == nil
	})
	return d
}

func (d *display) command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Env = d.env
	return command
}

func (d *display) start(name string, args ...string) *process {
	return start(d.tb, d.command(name, args...))
}

func (d *display) xdotool(args ...string) string {
	d.tb.Helper()
	output, err := d.command("xdotool", args...).CombinedOutput()
	require.NoError(d.tb, err, "xdotool %v: %s", args, output)
	return strings.TrimSpace(string(output))
}

// painted reports whether anything covers the black of the empty screen at its middle.
func (d *display) painted() bool { return d.pixel(d.size.Div(2)) != 0 }

func (d *display) pixel(at image.Point) (rgb uint32) {
	var word [4]byte
	info, err := d.picture.Stat()
	require.NoError(d.tb, err)
	// The pixels end the file, at four bytes each.
	_, err = d.picture.ReadAt(word[:], info.Size()-int64(4*(d.size.X*(d.size.Y-at.Y)-at.X)))
	require.NoError(d.tb, err)
	return binary.LittleEndian.Uint32(word[:]) & 0xffffff
}

// window waits until a window whose title matches is shown and has the keyboard.
func (d *display) window(title string) (id string) {
	d.tb.Helper()
	waitUntil(d.tb, "a window is titled "+title, poll, func() bool {
		found, _ := d.command("xdotool", "search", "--onlyvisible", "--limit", "1", "--name", title).Output()
		id = strings.TrimSpace(string(found))
		return id != ""
	})
	waitUntil(d.tb, "it has the keyboard", poll, func() bool {
		focused, _ := d.command("xdotool", "windowactivate", id, "getwindowfocus").Output()
		return strings.TrimSpace(string(focused)) == id
	})
	return id
}

func (d *display) sizeOf(window string) (size image.Point) {
	d.tb.Helper()
	_, geometry, _ := strings.Cut(d.xdotool("getwindowgeometry", window), "Geometry:")
	_, err := fmt.Sscanf(geometry, " %dx%d", &size.X, &size.Y)
	require.NoError(d.tb, err)
	return size
}

func (d *display) click(window string, at image.Point) {
	d.tb.Helper()
	d.xdotool("mousemove", "--window", window, strconv.Itoa(at.X), strconv.Itoa(at.Y), "click", "1")
}
