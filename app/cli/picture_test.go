package cli_test

import (
	"encoding/base64"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func photo(name string) string { return filepath.Join("../../data/picture/testdata", name) }

type pictured struct {
	Level   int
	Picture string
}

func TestAPictureSurvivesEveryWayOutAndBack(t *testing.T) {
	library, scratch := t.TempDir(), t.TempDir()
	exported := func(library string) pictured {
		return decoded[pictured](t, done(t, "export", "Kestrel", "--data", library))
	}
	done(t, "import", example("kestrel.ship.json"), "--data", library)
	plain := done(t, "export", "Kestrel", "--data", library)
	require.Equal(t, pictured{Level: 3}, exported(library))

	assert.Contains(t, done(t, "picture", "kestrel", photo("plain.jpg"), "--data", library), "Kestrel")
	want := pictured{3, "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString([]byte(contentOf(t, photo("plain.jpg"))))}
	require.Equal(t, want, exported(library))

	file, sheet, backup := filepath.Join(scratch, "k.json"), filepath.Join(scratch, "k.pdf"), filepath.Join(scratch, "backup")
	done(t, "export", "Kestrel", "-o", file, "--data", library)
	done(t, "sheet", file, "-o", sheet)
	done(t, "backup", backup, "--data", library)
	for _, way := range [][]string{{"import", file}, {"import", sheet}, {"restore", backup}} {
		elsewhere := t.TempDir()
		done(t, append(way, "--data", elsewhere)...)
		assert.Equal(t, want, exported(elsewhere), way)
	}

	friend := t.TempDir()
	done(t, "import", fileWith(t, strings.Replace(plain, `"level": 3`, `"level": 4`, 1)), "--data", friend)
	done(t, "import", "--replace", fileWith(t, done(t, "export", "Kestrel", "--as", "code", "--data", friend)), "--data", library)
	assert.Equal(t, pictured{4, want.Picture}, exported(library))

	done(t, "picture", "Kestrel", "--remove", "--data", library)
	assert.Equal(t, pictured{Level: 4}, exported(library))
}

func TestAPictureThatIsRefusedLeavesTheOldOne(t *testing.T) {
	library := t.TempDir()
	done(t, "import", fileWith(t, `{"format": "drydock-person", "name": "Ada"}`), "--data", library)
	done(t, "picture", "Ada", photo("cutout.gif"), "--data", library)
	before := done(t, "export", "Ada", "--data", library)
	require.Contains(t, before, "data:image/png")
	for want, args := range map[string][]string{
		"refused.heic: this is a HEIC picture": {"Ada", photo("refused.heic")},
		"not a picture":                        {"Ada", example("kestrel.ship.json")},
		"absent.png":                           {"Ada", photo("absent.png")},
		"Nobody":                               {"Nobody", photo("plain.png")},
		"or --remove":                          {"Ada", photo("plain.png"), "--remove"},
		"give either":                          {"Ada"},
	} {
		assert.Contains(t, failed(t, append([]string{"picture", "--data", library}, args...)...), want)
	}
	assert.Equal(t, before, done(t, "export", "Ada", "--data", library))
}

func TestADrawingIsExportedWithoutChangingItsShip(t *testing.T) {
	library := t.TempDir()
	done(t, "import", example("kestrel.ship.json"), "--data", library)
	drawn := done(t, "export", "Kestrel", "--as", "svg", "--data", library)
	assert.True(t, strings.HasPrefix(drawn, "<svg "))
	file, elsewhere := done(t, "export", "Kestrel", "--data", library), t.TempDir()
	assert.NotContains(t, file, "drawing")
	done(t, "import", fileWith(t, file), "--data", elsewhere)
	assert.Equal(t, drawn, done(t, "export", "Kestrel", "--as", "svg", "--data", elsewhere))
}
