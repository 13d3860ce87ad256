package chooser

import (
	"io"

	"drydock/data/encounter"
	"drydock/data/exchange"
)

// SaveFight asks where to write a fight file.
func (c *Chooser) SaveFight(fight encounter.Fight) {
	c.Save(fight.Name, ".fight.json", func(w io.Writer) error { return exchange.WriteFight(w, fight) })
}
