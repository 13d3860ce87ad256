package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestImportNamesTheRolledSkillsThatItCouldNotFind(t *testing.T) {
	sheet := fileWith(t, `{"name": "Jutta", "fariType": "character", "skills": [{"name": "Schießen", "value": "4"}, {"name": "Notice", "value": "1"}]}`)
	_, remarks := run(t, 0, "import", sheet, "--data", t.TempDir())
	assert.Contains(t, remarks, "Took Schießen as Shoot.")
	assert.Contains(t, remarks, "Could not find Pilot, Comms, Engineering and Athletics")
}

func TestImportWarnsOfABonusToEveryRoll(t *testing.T) {
	const stunts = `"stunts": [{"name": "Knack", "effect": {"does": "bonus"}}]}`
	_, remarks := run(t, 0, "import", "--data", t.TempDir(),
		fileWith(t, `{"name": "Wren", "rules": "opera", `+stunts), fileWith(t, `{"format": "drydock-person", "name": "Oz", `+stunts))
	assert.Contains(t, remarks, "Wren: “Knack” adds +2 to every roll")
	assert.Contains(t, remarks, "Oz: “Knack” adds +2 to every roll")
}
