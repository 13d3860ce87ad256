package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"drydock/app/library"
	"drydock/app/view"
	"drydock/app/window/dialogs/picturedialog"
	"drydock/app/window/dialogs/printdialog"
	"drydock/app/window/dialogs/roster"
	"drydock/app/window/dialogs/sharedialog"
	"drydock/app/window/editor/stuntedit"
	"drydock/app/window/screens"
	"drydock/app/window/widgets"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/picture"
	"drydock/data/ship"
)

// People is the People screen.
type People struct {
	follower *screens.Follower
	bench
	shape peopleShape
	// editing says which pane is in view, where only one fits.
	editing bool

	all, shown []library.PersonSummary
	query      string
	// most is how many of those shown have a row.
	most   int
	rows   *fyne.Container
	scroll *widgets.Scroll
	faces  map[string]view.Likeness
	// ships are those that the open person crews.
	ships []library.Record[ship.Ship]
	// justDeleted is whom Undo brings back, until something else is done.
	justDeleted string
}

// NewPeople builds the screen, with the person who was open last time.
func NewPeople(env *screens.Env) *People {
	p := &People{follower: env.Follow(), most: peoplePage}
	p.bench = newBench(env, p)
	p.root = widgets.Responsive(peopleShapeOf, p.build)
	last := env.Settings().OpenPerson
	p.load(last)
	p.editing = p.hasPerson() && p.open.Value.ID == last
	return p
}

// standIn lets the ships' controls edit what a person has alike. The rest is in its one crew entry.
func standIn(person ship.Person) ship.Ship {
	return ship.Ship{
		ID: person.ID, Name: person.Name, Rules: ship.Opera, Aspects: person.Aspects, Stunts: person.Stunts,
		Slots: person.SlotList(), Damage: person.Damage, Notes: person.Notes, Picture: person.Picture,
		GMNotes: person.GMNotes, HiddenAspects: person.HiddenAspects, Crew: []ship.Crew{{Person: person}},
	}
}

func personOf(s ship.Ship) ship.Person {
	person := s.Crew[0].Person
	person.Name, person.Aspects, person.Stunts, person.Slots = s.Name, s.Aspects, s.Stunts, &s.Slots
	person.Damage, person.Notes, person.Picture = s.Damage, s.Notes, s.Picture
	person.GMNotes, person.HiddenAspects = s.GMNotes, s.HiddenAspects
	return person
}

func (p *People) person() ship.Person { return personOf(p.open.Value) }

func (p *People) hasPerson() bool { return p.open.Value.ID != "" }

func (p *People) check(edited ship.Ship) error { return personOf(edited).Validate() }

func (p *People) stuntOwner() stuntedit.Owner { return stuntedit.Person(p.person()) }

func (p *People) wait(slot fate.Severity) string { return slot.PersonWait() }

func (p *People) mender() *ship.Crew { return nil }

func (p *People) save(edited ship.Ship, mergeKey string) bool {
	return p.stored(p.env.Library.People.Save(edited.ID, personOf(edited), p.open.Revision, mergeKey))
}

// stored shows the result of a write to the open person. They keep a row, even if they no longer match the search.
func (p *People) stored(record library.Record[ship.Person], err error) bool {
	if p.failed(err) {
		return false
	}
	p.justDeleted = ""
	p.setOpen(record)
	row := placeOf(p.shown, record.Value.ID)
	for _, list := range [][]library.PersonSummary{p.all, p.shown} {
		if at := placeOf(list, record.Value.ID); at >= 0 {
			before := list[at]
			if list[at] = library.PersonSummaryOf(record.Value); roster.Compare(before, list[at]) != 0 {
				slices.SortStableFunc(list, roster.Compare)
			}
		}
	}
	p.redraw()
	if placeOf(p.shown, record.Value.ID) != row {
		p.revealRow()
	}
	return true
}

func placeOf(people []library.PersonSummary, id string) int {
	return slices.IndexFunc(people, func(entry library.PersonSummary) bool { return entry.ID == id })
}

func (p *People) setOpen(record library.Record[ship.Person]) {
	p.put(library.Record[ship.Ship]{ID: record.ID, Value: standIn(record.Value), Revision: record.Revision, CanUndo: record.CanUndo, CanRedo: record.CanRedo})
	p.faces[record.Value.ID] = view.PersonLikeness(record.Value.Picture)
}

// load reads the library and opens the wanted person, or the first where that one is gone.
func (p *People) load(wanted string) {
	all, err := p.env.Library.People.List()
	p.all, p.faces, p.ships = roster.PlayersFirst(all), map[string]view.Likeness{}, nil
	p.shown = roster.Matching(p.all, p.query)
	if placeOf(p.all, wanted) < 0 {
		wanted = append(slices.Concat(p.shown, p.all), library.PersonSummary{})[0].ID
	}
	var record library.Record[ship.Person]
	if wanted != "" {
		if record, err = p.env.Library.People.Get(wanted); err == nil {
			p.ships, err = p.env.Library.Ships.CrewedBy(wanted)
		} else {
			record = library.Record[ship.Person]{}
		}
	}
	p.env.Notices.Fail(err)
	p.setOpen(record)
}

// Reload reads the library again, after it was changed elsewhere. It keeps what the user is typing.
func (p *People) Reload() {
	p.load(p.open.Value.ID)
	p.redraw()
}

// Select opens a person, who may have been added or changed elsewhere.
func (p *People) Select(personID string) {
	p.justDeleted = ""
	if p.load(personID); placeOf(p.shown, personID) < 0 {
		p.query, p.shown = "", slices.Clone(p.all)
	}
	p.remember()
	p.turnTo(true)
	p.revealRow()
}

func (p *People) remember() {
	p.env.UpdateSettings(func(settings *library.Settings) { settings.OpenPerson = p.open.Value.ID })
}

// FocusSearch puts the cursor in the search field.
func (p *People) FocusSearch() {
	if p.turnTo(false); len(p.all) > 0 && p.search != nil {
		p.canvas().Focus(p.search)
		p.search.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// NewPerson adds a player character, and opens them with their name ready to type.
func (p *People) NewPerson() {
	p.add("{name}", ship.Person{Name: "New person", Player: true, FatePoints: ship.BaseRefresh})
}

func (p *People) add(nameForm string, person ship.Person) {
	taken := map[string]bool{}
	for _, entry := range p.all {
		taken[entry.Name] = true
	}
	person.Name = nameBeside(taken, nameForm, person.Name)
	if record, err := p.env.Library.People.Add(person); !p.failed(err) {
		p.Select(record.Value.ID)
		p.askForName()
	}
}

// Undo takes back a deletion that was just made, or else the open person's last edit.
func (p *People) Undo() {
	if p.justDeleted != "" {
		p.restore(p.justDeleted)
	} else if p.open.CanUndo {
		p.stored(p.env.Library.People.Undo(p.open.Value.ID, p.open.Revision))
	}
}

// Redo makes again the edit that was last undone.
func (p *People) Redo() {
	if p.open.CanRedo {
		p.stored(p.env.Library.People.Redo(p.open.Value.ID, p.open.Revision))
	}
}

// Share offers the open person's share code and files.
func (p *People) Share() {
	if p.hasPerson() {
		sharedialog.Person(p.env.Files, p.person().Normalised())
	}
}

// Print offers to print the open person, or else blank sheets.
func (p *People) Print() {
	var people []ship.Person
	if p.hasPerson() {
		people = append(people, p.person().Normalised())
	}
	printdialog.People(p.env, people)
}

// printListed offers to print all whom the list shows.
func (p *People) printListed() {
	var people []ship.Person
	for _, entry := range p.shown {
		record, err := p.env.Library.People.Get(entry.ID)
		if p.failed(err) {
			return
		}
		people = append(people, record.Value)
	}
	printdialog.People(p.env, people)
}

func (p *People) delete() {
	id, news, next := p.open.Value.ID, "Deleted {name}.", ""
	if len(p.ships) > 0 {
		news = "Deleted {name}. Their ships keep a copy in the crew."
	}
	news = phrase.Fill(news, phrase.With{"name": p.open.Value.Name})
	if at := placeOf(p.shown, id); at >= 0 && len(p.shown) > 1 {
		next = slices.Delete(slices.Clone(p.shown), at, at+1)[min(at, len(p.shown)-2)].ID
	}
	if p.failed(p.env.Library.People.Delete(id)) {
		return
	}
	p.justDeleted = id
	p.load(next)
	p.remember()
	p.turnTo(false)
	p.env.Notices.Offer(news, "Undo", func() { p.restore(id) })
}

func (p *People) restore(id string) {
	if !p.failed(p.env.Library.People.Restore(id)) {
		p.env.Notices.Clear()
		p.Select(id)
		p.Reload()
	}
}

func (p *People) showDeleted() {
	switch deleted, err := p.env.Library.People.Deleted(); {
	case p.failed(err):
	case len(deleted) == 0:
		p.env.Notices.Tell("Nobody has been deleted.")
	default:
		roster.Choose(p.env, "Recently deleted: tap to restore", deleted, p.restore)
	}
}

// pictureTaker gives a picture to whoever is open now, even if another is by the time that it comes.
func (p *People) pictureTaker() func(picture.Picture) {
	id := p.open.Value.ID
	return func(given picture.Picture) {
		if p.Select(id); p.open.Value.ID == id {
			p.edit(func(s *ship.Ship) { s.Picture = given })
		}
	}
}

// OfferPicture lets the user crop the picture at a path for the open person, and reports whether one is open.
func (p *People) OfferPicture(path string) bool {
	if p.hasPerson() {
		picturedialog.Crop(p.env.Files, p.env.Files.Disk.Source(path), p.open.Value.Name, p.pictureTaker())
	}
	return p.hasPerson()
}

// CatchUp shows what has changed in the library behind the screen.
func (p *People) CatchUp() {
	if p.follower.Behind(p.open.Value.ID, p.open.Revision) {
		p.Reload()
	}
}
