package library

import (
	"slices"

	"drydock/data/store"
)

// ListIn is List for the designs and one campaign's recurring ships.
func (s Ships) ListIn(campaign CampaignID) ([]ShipSummary, error) {
	return listIn(s.library, KindShip, campaign, s.List, func(entry ShipSummary) string { return entry.ID })
}

// DeletedIn is Deleted for the designs and one campaign's recurring ships.
func (s Ships) DeletedIn(campaign CampaignID) ([]ShipSummary, error) {
	return listIn(s.library, KindShip, campaign, s.Deleted, func(entry ShipSummary) string { return entry.ID })
}

// ListIn is List for one campaign's people.
func (p People) ListIn(campaign CampaignID) ([]PersonSummary, error) {
	return listIn(p.library, KindPerson, campaign, p.List, func(entry PersonSummary) string { return entry.ID })
}

// DeletedIn is Deleted for one campaign's people.
func (p People) DeletedIn(campaign CampaignID) ([]PersonSummary, error) {
	return listIn(p.library, KindPerson, campaign, p.Deleted, func(entry PersonSummary) string { return entry.ID })
}

// ListIn is List for one campaign's encounters.
func (e Encounters) ListIn(campaign CampaignID) ([]EncounterSummary, error) {
	return listIn(e.library, KindEncounter, campaign, e.List, func(entry EncounterSummary) string { return entry.ID })
}

// DeletedIn is Deleted for one campaign's encounters.
func (e Encounters) DeletedIn(campaign CampaignID) ([]EncounterSummary, error) {
	return listIn(e.library, KindEncounter, campaign, e.Deleted, func(entry EncounterSummary) string { return entry.ID })
}

// listIn leaves the other campaigns' entries out of a list.
func listIn[T any](l *Library, kind Kind, campaign CampaignID, list func() ([]T, error), idOf func(T) string) ([]T, error) {
	all, err := list()
	if err != nil {
		return nil, err
	}
	outsiders, err := read(l, func(tx *store.Tx) ([]string, error) { return tx.Campaigns().Outsiders(kind, campaign) })
	if err != nil || len(outsiders) == 0 {
		return all, err
	}
	slices.Sort(outsiders)
	return slices.DeleteFunc(all, func(entry T) bool {
		_, outside := slices.BinarySearch(outsiders, idOf(entry))
		return outside
	}), nil
}
