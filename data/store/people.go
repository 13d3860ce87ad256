package store

import (
	"encoding/json"

	"drydock/data/ship"
)

// PersonTable is the people.
type PersonTable struct{ entryTable }

// Edits are the people's undo steps.
func (t PersonTable) Edits() EditTable[ship.Person] { return editsOf[ship.Person](t.entryTable) }

// personContent is a person's JSON without their id, and the digest that finds equal people and detects damage.
func personContent(p ship.Person) (document, digest []byte) {
	p.ID, p.Campaign = "", ""
	document, _ = json.Marshal(p.Normalised()) // a person holds nothing that JSON cannot
	return document, digestOf(document)
}

// Get reads a person, even a deleted one.
func (t PersonTable) Get(id string) (Record[ship.Person], error) {
	var (
		record           = Record[ship.Person]{ID: id}
		version          int
		digest, document []byte
	)
	err := t.tx.conn.row(`SELECT revision, step, deleted != 0,
			EXISTS (SELECT 1 FROM edits WHERE kind = 'people' AND entry = id AND step > people.step), version, digest, document
		FROM people WHERE id = ?`, id).
		Scan(&record.Revision, &record.Step, &record.Deleted, &record.CanRedo, &version, &digest, &document)
	if err != nil {
		return record, t.found(err)
	}
	err = decodeWhole("person", version, digest, document, &record.Value)
	record.Value.ID, record.Name, record.CanUndo = id, record.Value.Name, record.Step > 0
	if err == nil {
		err = fillPictures(t.tx.conn, record.Value.Pictures())
	}
	return record, err
}

// Put writes a record's Value and Step under a new revision.
func (t PersonTable) Put(record Record[ship.Person]) (Record[ship.Person], error) {
	p := record.Value
	summary, err := json.Marshal(PersonSummaryOf(p))
	if err != nil {
		return record, err
	}
	document, digest := personContent(p)
	err = t.tx.conn.exec(`INSERT INTO people (id, name, summary, revision, step, digest, version, document, campaign)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, `+campaignOrOpen("?9")+`)
		ON CONFLICT DO UPDATE SET name = ?2, summary = ?3, revision = ?4, step = ?5, digest = ?6, version = ?7, document = ?8`,
		record.ID, p.Name, string(summary), nextRevision(record.Revision), record.Step, digest, documentVersion, document, t.tx.addingTo)
	if err == nil {
		err = pictureOwner{KindPerson, record.ID}.keep(t.tx.conn, record.Step, p.Pictures())
	}
	if err != nil {
		return record, err
	}
	return written(t.entryTable, record.ID, t.Get)
}

// In reads a campaign's people, by name.
func (t PersonTable) In(campaign CampaignID) ([]Record[ship.Person], error) {
	return getAll(t.entryTable, t.Get, "SELECT id FROM people WHERE campaign = ? AND deleted = 0 ORDER BY name COLLATE names", campaign)
}

// FindEqual is the id of a person with the same content, or "".
func (t PersonTable) FindEqual(p ship.Person) (string, error) {
	_, digest := personContent(p)
	return t.firstID("SELECT id FROM people WHERE digest = ?1 AND deleted = 0 AND (NOT ?2 OR campaign = "+campaignOrOpen("?3")+") LIMIT 1",
		digest, t.tx.searchingOneCampaign, t.tx.addingTo)
}

// FindEqualOnNoShip is FindEqual among those who crew no ship, in the campaign that is being added to.
func (t PersonTable) FindEqualOnNoShip(p ship.Person) (string, error) {
	_, digest := personContent(p)
	return t.firstID("SELECT id FROM people WHERE digest = ? AND deleted = 0 AND campaign = "+campaignOrOpen("?")+
		" AND id NOT IN (SELECT person FROM ship_people) LIMIT 1", digest, t.tx.addingTo)
}
