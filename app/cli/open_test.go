package cli_test

import (
	"bytes"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/cli"
)

func TestFilesAloneAreOpenedAsAFileManagerPassesThem(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	const odd = "星風 #2 100%.ship.json"
	for _, name := range []string{"kestrel.ship.json", "-dash.ship.json", "plain", "list", odd} {
		require.NoError(t, os.WriteFile(name, nil, 0o600))
	}
	path := filepath.Join(folder, odd)
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	local := uri
	local.Host = "localhost"
	for _, c := range []struct{ args, want []string }{
		{[]string{"kestrel.ship.json"}, []string{"kestrel.ship.json"}},
		{[]string{"plain", "gone.pdf", path}, []string{"plain", "gone.pdf", path}},
		{[]string{"--data", "here", odd, "--data=here", "list"}, []string{odd, "list"}},
		{[]string{"--", "-dash.ship.json"}, []string{"-dash.ship.json"}},
		{[]string{uri.String(), local.String()}, []string{path, path}},
		{[]string{"open", uri.String()}, []string{path}},
	} {
		var out bytes.Buffer
		var opened []string
		status := cli.Run(c.args, &out, &out, func(_ string, files []string) error {
			opened = files
			return nil
		})
		assert.Zero(t, status, out.String())
		assert.Equal(t, c.want, opened)
	}

	assert.JSONEq(t, "[]", done(t, "list", "--json", "--data", t.TempDir()), "a command comes before a file of its name")
	assert.Contains(t, failed(t, "gone.ship.json"), "gone.ship.json is neither a command nor a file")
	assert.Contains(t, failed(t, folder), "neither a command nor a file")
}
