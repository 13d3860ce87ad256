package store

// BankPoints records the fate points that an encounter's ending leaves for the GM's next pool.
func (t EncounterTable) BankPoints(id string, points int) error {
	return t.tx.conn.exec("UPDATE encounters SET pool_banked = ? WHERE id = ?", points, id)
}

// DrawBankedPoints takes all the fate points that a campaign's endings have left for the GM's next pool. Each encounter counts
// what was drawn from it, so that undoing and redoing its end cannot pay the same points again.
func (t EncounterTable) DrawBankedPoints(campaign CampaignID) (int, error) {
	const undrawn = " WHERE pool_banked > pool_drawn AND +campaign = ?" // the plus keeps SQLite to the smaller index
	c := t.tx.conn
	points, err := one[int](c, "SELECT coalesce(sum(pool_banked - pool_drawn), 0) FROM encounters"+undrawn, campaign)
	if err != nil {
		return 0, err
	}
	stored, err := loadSettings(c)
	if err == nil && stored.Upkeep.BankedPool > 0 {
		points += stored.Upkeep.BankedPool
		stored.Upkeep.BankedPool = 0
		err = putSettings(c, stored)
	}
	if err != nil {
		return 0, err
	}
	return points, c.exec("UPDATE encounters SET pool_drawn = pool_banked"+undrawn, campaign)
}
