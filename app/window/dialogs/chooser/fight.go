package chooser

import (
	"io"

	"drydock/app/window/desk"
	"drydock/data/encounter"
	"drydock/data/exchange"
)

// SaveFight asks where to write a fight file.
func SaveFight(d *desk.Desk, fight encounter.Fight) {
	Save(d, fight.Name, ".fight.json", func(w io.Writer) error { return exchange.WriteFight(w, fight) })
}
