package cli_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func peopleIn(t *testing.T, dir string) (listed []object) {
	require.NoError(t, json.Unmarshal([]byte(done(t, "people", "--json", "--data", dir)), &listed))
	return listed
}

func TestAPersonComesBackWholeFromEveryFormatAndFromABackup(t *testing.T) {
	dir := t.TempDir()
	assert.Empty(t, peopleIn(t, dir))
	assert.Contains(t, done(t, "import", example("ida.person.json"), "--data", dir), "added")
	file := done(t, "export", "ida", "--data", dir)
	for _, format := range []string{"json", "code", "fari", "foundry"} {
		other := t.TempDir()
		done(t, "import", fileWith(t, done(t, "export", "Ida", "--as", format, "--data", dir)), "--data", other)
		assert.Equal(t, file, done(t, "export", "Ida", "--data", other), format)
	}
	backup, restored := filepath.Join(t.TempDir(), "backup"), t.TempDir()
	done(t, "backup", backup, "--data", dir)
	done(t, "restore", backup, "--data", restored)
	assert.Equal(t, file, done(t, "export", "Ida", "--data", restored))

	changed := fileWith(t, strings.Replace(file, "Never", "Always", 1))
	assert.Contains(t, done(t, "import", changed, "--replace", "--data", dir), "replaced")
	assert.Contains(t, done(t, "import", fileWith(t, file), "--data", dir), "kept beside")
	assert.Len(t, peopleIn(t, dir), 2)
	_, reason := run(t, 2, "export", "Ida", "--data", dir)
	assert.Contains(t, reason, "2 in the library")
}

func TestASheetIsAPersonUnlessAskedForAsAShip(t *testing.T) {
	dir := t.TempDir()
	sheet := fileWith(t, `{"fariType": "character", "name": "Wren", "pages": [{"sections": [
		{"label": "Skills", "blocks": [{"type": "Skill", "label": "Thrust", "value": "2"}]},
		{"label": "Cargo bay", "blocks": [{"type": "Text", "label": "Hold", "value": "Grain"}]}]}]}`)
	_, remarks := run(t, 0, "import", sheet, "--as", "ship", "--data", dir)
	assert.Contains(t, remarks, "Kept as text in the notes: Cargo bay.")
	assert.Empty(t, peopleIn(t, dir))
	assert.Contains(t, done(t, "export", "Wren", "--data", dir), `"thrust": 2`)
	run(t, 0, "import", sheet, "--data", dir)
	assert.Equal(t, "Wren", peopleIn(t, dir)[0]["name"])
}

func TestCheckShowsAPerson(t *testing.T) {
	assert.Contains(t, done(t, "check", example("ida.person.json")), "Stunt: Rock hopper: +2 to defend with Pilot when among debris")
	assert.Contains(t, done(t, "check", "--json", fileWith(t, `{"name": "Cy", "refresh": 5}`)), "a refresh of 3")
	assert.Contains(t, done(t, "check", fileWith(t, `{"name": "Cy", "refresh": 3, "stunts": [{"effect": {"does": "bonus"}}]}`)), "+2 to every roll")
}
