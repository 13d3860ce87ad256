package library

import (
	"errors"

	"drydock/data/ship"
	"drydock/data/store"
)

// SetHouse gives a campaign one of the library's sets of house rules, or with "" none. It changes no ship.
func (c Campaigns) SetHouse(id CampaignID, houseID string) error {
	return c.change(id, func(tx *store.Tx, campaign Campaign) error {
		if campaign.HouseID = houseID; houseID != "" {
			if _, err := housesIn(tx).get(houseID); err != nil {
				return err
			}
		}
		return tx.Campaigns().Put(campaign)
	})
}

// House reads a campaign's house rules. The record is zero where it has none, or they are deleted or cannot be played.
func (c Campaigns) House(id CampaignID) (Record[*ship.RuleSet], error) {
	return read(c.library, func(tx *store.Tx) (house Record[*ship.RuleSet], err error) {
		campaign, err := tx.Campaigns().Get(id)
		if err == nil {
			house, err = campaignHouse(tx, campaign)
		}
		if err != nil || house.ID == "" {
			return house, err
		}
		return housesIn(tx).asListed(house)
	})
}

func campaignHouse(tx *store.Tx, campaign Campaign) (none Record[*ship.RuleSet], err error) {
	if campaign.HouseID == "" {
		return none, nil
	}
	switch house, err := housesIn(tx).get(campaign.HouseID); {
	case err == nil && Playable(house.Value):
		return house, nil
	case errors.Is(err, ErrNotFound):
		return none, nil
	default:
		return none, err
	}
}

// followHouse has the campaigns that play by a set show it as it now is, or play by its successor.
func followHouse(tx *store.Tx, houseID, successorID string) error {
	all, err := tx.Campaigns().All()
	for _, campaign := range all {
		switch {
		case err != nil || campaign.HouseID != houseID:
		case houseID == successorID:
			err = tx.Campaigns().OutdateEncounters(campaign.ID)
		default:
			campaign.HouseID = successorID
			err = tx.Campaigns().Put(campaign)
		}
	}
	return err
}
