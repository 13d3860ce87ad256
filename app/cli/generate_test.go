package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAGeneratedShipIsLegalAndFullySpent(t *testing.T) {
	for rules, budget := range map[string]float64{"phased": 15, "Opera": 12} {
		file := done(t, "generate", "--level", "3", "--role", "EW picket", "--rules", rules, "--seed", "4")
		assert.Subset(t, decoded[object](t, done(t, "check", "--json", fileWith(t, file))),
			object{"legal": true, "budget": budget, "spent": budget})
		assert.Equal(t, []any{"picket"}, decoded[object](t, file)["tags"])
	}
}

func TestOneSeedGivesOneFile(t *testing.T) {
	generate := func(flags ...string) string { return done(t, append(flags, "generate", "--level=5")...) }
	first := generate("--seed=0")
	assert.Equal(t, first, generate("--seed", "0"))
	assert.NotEqual(t, first, generate("--seed=1"))
	unseeded := map[string]bool{generate(): true, generate(): true, generate(): true}
	assert.Greater(t, len(unseeded), 1)
}

func TestGenerateRefusesWhatItCannotBuild(t *testing.T) {
	assert.Contains(t, failed(t, "generate"), "--level")
	assert.Contains(t, failed(t, "generate", "--level", "6"), "must be 1 to 5")
	assert.Contains(t, failed(t, "generate", "--level", "1", "--role", "yacht"), `"yacht"`)
}
