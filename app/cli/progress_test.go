package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestProgressShowsOnlyOnATerminalAndLeavesNothing(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "errors"))
	require.NoError(t, err)
	assert.Equal(t, io.Discard, newProgressLine(file).terminal)
	require.NoError(t, file.Close())

	var shown strings.Builder
	line := progressLine{terminal: &shown, from: time.Now().Add(time.Hour)}
	line.show(1, 9)
	line.clear()
	assert.Empty(t, shown.String(), "it has not been long yet")
	line.from = time.Time{}
	line.show(2, 9)
	line.clear()
	assert.Regexp(t, "^\rFights played: 2 of 9\r {21}\r$", shown.String())
}
