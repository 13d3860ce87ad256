package store

import (
	"encoding/json"

	"drydock/data/ship"
)

// Settings are the table's options and what the window remembers. Until it is chosen, each is zero,
// but for a TextScale of 1.
type Settings struct {
	Options       ship.Options `json:"options,omitzero"`
	Paper         string       `json:"paper,omitempty"`
	Theme         string       `json:"theme,omitempty"`
	Touch         bool         `json:"touch,omitempty"`
	TextScale     float32      `json:"text_scale,omitempty"`
	FleetOffered  bool         `json:"fleet_offered,omitempty"`
	Screen        string       `json:"screen,omitempty"`
	OpenShip      string       `json:"open_ship,omitempty"`
	OpenEncounter string       `json:"open_encounter,omitempty"`
	ShipSort      string       `json:"ship_sort,omitempty"`
	Window        [2]float32   `json:"window,omitzero"`
	TrackerWindow [2]float32   `json:"tracker_window,omitzero"`
	// Folder is where a file was last opened or saved.
	Folder string `json:"folder,omitempty"`
	// Scale multiplies the size of everything on this machine's screen. 0 means 1.
	Scale float32 `json:"scale,omitempty"`
}

// Settings reads the settings.
func (s *Store) Settings() (Settings, error) { return read(s, loadSettings) }

// UpdateSettings changes the settings as they are now stored, so that another process's choices are kept.
// Change is called within the transaction, and must not use the store.
func (s *Store) UpdateSettings(change func(*Settings)) (Settings, error) {
	return write(s, func(l *link) (Settings, error) {
		before, err := loadSettings(l)
		if err != nil {
			return before, err
		}
		settings := before
		if change(&settings); settings == before {
			return settings, nil
		}
		document, err := json.Marshal(settings)
		if err != nil {
			return settings, err
		}
		return settings, l.exec("REPLACE INTO settings (id, document) VALUES (1, ?)", document)
	})
}

func loadSettings(l *link) (Settings, error) {
	settings := Settings{TextScale: 1}
	document, err := one[[]byte](l, "SELECT document FROM settings")
	if err != nil {
		return settings, orElse(err, nil)
	}
	err = decode("setting", documentVersion, document, &settings)
	return settings, err
}
