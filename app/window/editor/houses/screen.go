// Package houses is the House rules screen: the library's sets, and the editor of the one that is open.
package houses

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"drydock/app/library"
	"drydock/app/window/screens"
	"drydock/app/window/widgets"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// Screen is the House rules screen.
type Screen struct {
	follower *screens.Follower
	env      *screens.Env
	// build starts a ship under the house rules of that id.
	build func(houseID string)

	houses []library.Record[*ship.RuleSet]
	// open is the set in the editor, always as stored. Its id is "" while the gallery shows.
	open library.Record[*ship.RuleSet]
	// ships are those that have any version of it, and found is how it contradicts itself.
	ships []library.Record[ship.Ship]
	found []ship.Contradiction
	// takeBack undoes the last thing done, where that was no edit of the open set.
	takeBack func()
	sample   sample

	root, page *fyne.Container
	shape      shape
	// controls are the editor's, as last built.
	controls *controls
	// redraws keep the rest of the page in line with an edit.
	redraws []func()
	scroll  *widgets.Scroll
	body    *fyne.Container
}

// New builds the screen, with the house rules that were open last time, or else the gallery.
func New(env *screens.Env, build func(houseID string)) *Screen {
	s := &Screen{follower: env.Follow(), env: env, build: build, page: widgets.Slot()}
	s.load(env.Settings().OpenHouse)
	s.root = widgets.Responsive(shapeOf, func(shape shape) fyne.CanvasObject {
		s.shape = shape
		s.draw()
		return widgets.Pad(widgets.Gap, widgets.Gap, s.page)
	})
	return s
}

// Content is what the window shows.
func (s *Screen) Content() fyne.CanvasObject { return s.root }

// Select opens the house rules of that id, or the gallery for "".
func (s *Screen) Select(id string) {
	s.takeBack = nil
	s.load(id)
	s.env.UpdateSettings(func(settings *library.Settings) { settings.OpenHouse = s.open.ID })
	s.draw()
}

// Reload reads the library again. It keeps what the user is typing.
func (s *Screen) Reload() {
	was := s.open
	if s.load(was.ID); s.open.ID != "" && s.open.Revision == was.Revision {
		s.redraw()
		return
	}
	s.draw()
}

func (s *Screen) load(id string) {
	var err error
	s.houses, err = s.env.Library.Houses.List()
	s.open, s.ships, s.found = library.Record[*ship.RuleSet]{}, nil, nil
	if at := slices.IndexFunc(s.houses, func(house library.Record[*ship.RuleSet]) bool { return house.ID == id }); at >= 0 {
		s.setOpen(s.houses[at])
		s.ships, err = s.env.Library.Ships.UnderHouse(id)
	}
	s.env.Notices.Fail(err)
}

func (s *Screen) setOpen(record library.Record[*ship.RuleSet]) {
	s.open, s.found = record, record.Value.House.Contradictions(record.Value.Key)
	s.sample.follow(record)
}

func (s *Screen) canvas() fyne.Canvas { return s.env.Window.Canvas() }

// failed shows an error, if there is one, and the library as it then stands.
func (s *Screen) failed(err error) bool {
	if err == nil {
		return false
	}
	if errors.Is(err, library.ErrConflict) || errors.Is(err, library.ErrNotFound) {
		err = errors.New(phrase.Fill("{reason} You now see the library as it stands.", phrase.With{"reason": phrase.Sentence(err.Error())}))
	}
	s.Select(s.open.ID)
	s.env.Notices.Fail(err)
	return true
}

// edit stores a change. Edits in a row with one mergeKey, unless it is "", are one undo step.
func (s *Screen) edit(mergeKey string, change func(*ship.HouseRules)) bool {
	rules := s.open.Value.HouseRules()
	change(&rules)
	return s.stored(s.env.Library.Houses.Save(s.open.ID, pruned(rules).Set(), s.open.Revision, mergeKey))
}

func (s *Screen) stored(record library.Record[*ship.RuleSet], err error) bool {
	if s.failed(err) {
		return false
	}
	s.takeBack = nil
	s.setOpen(record)
	return true
}

// Undo takes back a deletion or an update of ships that was just made, or else the last edit.
func (s *Screen) Undo() {
	if takeBack := s.takeBack; takeBack != nil {
		s.env.Notices.Clear()
		takeBack()
	} else if s.open.CanUndo && s.stored(s.env.Library.Houses.Undo(s.open.ID, s.open.Revision)) {
		s.rebuild()
	}
}

// Redo makes again the edit that was last undone.
func (s *Screen) Redo() {
	if s.open.CanRedo && s.stored(s.env.Library.Houses.Redo(s.open.ID, s.open.Revision)) {
		s.rebuild()
	}
}

// done shows a house after a change beyond its own edits, tells the other screens, and offers to take the change back.
func (s *Screen) done(news, show string, undo func() (show string, err error)) {
	s.Select(show)
	s.takeBack = func() {
		show, err := undo()
		s.Select(show)
		s.env.Notices.Fail(err)
	}
	s.env.Notices.Offer(news, "Undo", s.takeBack)
	s.redraw()
}

// OfferPicture takes none: house rules have no picture.
func (s *Screen) OfferPicture(string) bool { return false }

// CatchUp shows what has changed in the library behind the screen.
func (s *Screen) CatchUp() {
	if s.follower.Behind(s.open.ID, s.open.Revision) {
		s.Reload()
	}
}
