package programtest

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// patience bounds every wait. It is long, since only a failing test waits it out.
const patience = time.Minute

// root is the top of the repository.
const root = "../.."

var binaries string

func TestMain(m *testing.M) {
	var err error
	if binaries, err = os.MkdirTemp("", "drydock-test-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(binaries)
	m.Run()
}

func build(name, source string) (string, error) {
	path := filepath.Join(binaries, name)
	if output, err := exec.Command("go", "build", "-o", path, source).CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return path, nil
}

var buildDrydock = sync.OnceValues(func() (string, error) {
	if err := dependOnSources(); err != nil {
		return "", err
	}
	return build("drydock.exe", root)
})

// dependOnSources lists every folder of the program. Go keeps a test's result until something
// that the test itself has read changes, and does not see what go build reads.
func dependOnSources() error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && path != root && entry.IsDir() && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
}

// program is the path of the real binary, which is built once for all tests.
func program(tb testing.TB) string {
	tb.Helper()
	path, err := buildDrydock()
	require.NoError(tb, err)
	return path
}

// homeEnv is the whole environment of a new user with no display.
func homeEnv(tb testing.TB) []string {
	home := tb.TempDir()
	return []string{
		"HOME=" + home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8", "DRYDOCK_LISTEN=127.0.0.1:0",
		"DBUS_SYSTEM_BUS_ADDRESS=unix:path=" + filepath.Join(home, "no-bus"), // so that serve takes no lock on this machine's sleep
	}
}

// process is a program that a test has started, and that ends with the test at the latest.
type process struct {
	*exec.Cmd
	// output may be read once ended is closed.
	output bytes.Buffer
	ended  chan struct{}
}

func start(tb testing.TB, command *exec.Cmd) *process {
	tb.Helper()
	p := &process{Cmd: command, ended: make(chan struct{})}
	p.Stdout, p.Stderr, p.WaitDelay = &p.output, &p.output, time.Second
	require.NoError(tb, p.Start(), "./dev test installs the programs that the tests need")
	go func() {
		_ = p.Wait() // ProcessState tells how it ended
		close(p.ended)
	}()
	tb.Cleanup(func() {
		p.kill()
		if tb.Failed() {
			tb.Logf("%s printed:\n%s", p.Path, &p.output)
		}
	})
	return p
}

func (p *process) kill() {
	_ = p.Process.Kill() // it may have ended already
	<-p.ended
}

// exitCode waits for the program to end by itself.
func (p *process) exitCode(tb testing.TB) int {
	tb.Helper()
	select {
	case <-p.ended:
	case <-time.After(patience):
		_ = p.Process.Signal(syscall.SIGQUIT) // so that the log shows where it is stuck
		time.Sleep(time.Second)
		require.FailNow(tb, "the program did not end")
	}
	return p.ProcessState.ExitCode()
}

func waitUntil(tb testing.TB, what string, every time.Duration, holds func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(every) {
		require.True(tb, time.Now().Before(deadline), "waited in vain until %s", what)
	}
}
