package app

import (
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPackageAndGoInstallAgreeOnWhatTheProgramIs(t *testing.T) {
	var packaged struct {
		Details struct {
			ID, Name, Version, Icon string
			Build                   int
		}
		Migrations map[string]bool
	}
	_, err := toml.DecodeFile("../FyneApp.toml", &packaged)
	require.NoError(t, err)

	built := Metadata()
	assert.Equal(t, built.ID, packaged.Details.ID)
	assert.Equal(t, built.Name, packaged.Details.Name)
	assert.Equal(t, built.Version, packaged.Details.Version)
	assert.Equal(t, built.Build, packaged.Details.Build)
	assert.Equal(t, built.Migrations, packaged.Migrations)
	assert.FileExists(t, "../"+packaged.Details.Icon)
}
