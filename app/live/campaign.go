package live

import (
	"strings"

	"drydock/app/library"
	"drydock/data/ship"
	"drydock/tracker"
)

// Start stores a new encounter under the library's table options. Without a name it gets a number.
func Start(lib *library.Library, name string, rules ship.Rules, commands ...tracker.Command) (id string, err error) {
	settings, err := lib.Settings.Get()
	if err == nil && strings.TrimSpace(name) == "" {
		name, err = lib.Encounters.FreeName()
	}
	if err != nil {
		return "", err
	}
	e, log, err := tracker.Apply(tracker.New("", rules, settings.Options), append(commands, tracker.RenameEncounter{Name: name})...)
	if err != nil {
		return "", err
	}
	record, err := lib.Encounters.Start(e, log)
	return record.ID, err
}
