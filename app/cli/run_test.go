package cli_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/cli"
)

type object = map[string]any

// TestMain moves the usual library out of the way, so that no test can touch a real one.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "drydock-home")
	for _, name := range []string{"HOME", "XDG_DATA_HOME", "AppData"} {
		err = errors.Join(err, os.Setenv(name, home))
	}
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	m.Run()
}

func example(name string) string { return filepath.Join("../../docs/examples", name) }

func contentOf(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

func fileWith(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "typed, by hand.json")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// run requires an exit status, and a reason to go with any but 0.
func run(t *testing.T, status int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	got := cli.Run(args, &out, &errs, func(string, []string) error {
		t.Error("the window was opened")
		return nil
	})
	require.Equal(t, status, got, "drydock %s\n%s", strings.Join(args, " "), &errs)
	if status != 0 {
		require.NotEmpty(t, errs.String())
	}
	return out.String(), errs.String()
}

func done(t *testing.T, args ...string) string {
	t.Helper()
	stdout, stderr := run(t, 0, args...)
	require.Empty(t, stderr)
	return stdout
}

func failed(t *testing.T, args ...string) string {
	t.Helper()
	stdout, stderr := run(t, 2, args...)
	require.Empty(t, stdout)
	return stderr
}

func decoded[T any](t *testing.T, text string) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(text), &value), text)
	return value
}

func TestTheWindowOpensWithNoCommand(t *testing.T) {
	for line, want := range map[string]string{
		"":                               "|",
		"--data here":                    "here|",
		"open a.pdf --data=here b,c.txt": "here|a.pdf b,c.txt",
	} {
		var out bytes.Buffer
		opened := ""
		assert.Zero(t, cli.Run(strings.Fields(line), &out, &out, func(dataDir string, files []string) error {
			opened = dataDir + "|" + strings.Join(files, " ")
			return nil
		}))
		assert.Equal(t, want, opened)
		assert.Empty(t, out.String())
	}
}

func TestAWindowThatFailsSaysWhy(t *testing.T) {
	var out bytes.Buffer
	assert.Equal(t, 2, cli.Run(nil, &out, &out, func(string, []string) error { return errors.New("no display") }))
	assert.Equal(t, "drydock: no display\n", out.String())
}

func TestHelpAndVersion(t *testing.T) {
	assert.Equal(t, "Drydock "+cli.Version+"\n", done(t, "--version"))
	assert.Contains(t, done(t, "--help"), "restore")
	assert.Contains(t, done(t, "sheet", "-h"), "a4, letter")
}

func TestWrongUsageIsNamed(t *testing.T) {
	for line, reason := range map[string]string{
		"chekc":                   "chekc",
		"--colour":                "--colour",
		"check":                   "<ship>",
		"check a b":               "unexpected argument b",
		"sheet a":                 "--out",
		"sheet a -o b --paper a3": `"a3" is not one of a4, letter`,
		"export a --as roll20":    `"roll20"`,
		"list --data=":            "--data names no folder",
	} {
		assert.Contains(t, failed(t, strings.Fields(line)...), reason)
	}
}

func TestOutputThatCannotBeWrittenIsAFailure(t *testing.T) {
	closed, err := os.Create(filepath.Join(t.TempDir(), "out"))
	require.NoError(t, err)
	require.NoError(t, closed.Close())
	var stderr bytes.Buffer
	assert.Equal(t, 2, cli.Run([]string{"check", example("mule.ship.json")}, closed, &stderr, nil))
	assert.Contains(t, stderr.String(), "standard output")
}
