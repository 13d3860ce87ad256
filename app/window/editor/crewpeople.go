package editor

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/library"
	"drydock/app/view"
	"drydock/app/window/dialogs/roster"
	"drydock/app/window/slicesx"
	"drydock/app/window/widgets"
	"drydock/app/window/widgets/portrait"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// mostRecruits is how many people have a button of their own over the crew. A search finds the rest.
const mostRecruits = 6

func (s *Screen) listPeople() {
	people, err := s.env.Library.People.List()
	s.env.Notices.Fail(err)
	s.people = roster.PlayersFirst(people)
}

// ashore are the library's people who are not aboard the open ship.
func (s *Screen) ashore() []library.PersonSummary {
	return slices.DeleteFunc(slices.Clone(s.people), func(p library.PersonSummary) bool { return s.open.Value.PlaceOf(p.ID) >= 0 })
}

// recruits take the library's people aboard. They stand over the crew, to hold still as it grows.
// With nobody to take, there is nothing to see.
func (f *form) recruits() fyne.CanvasObject {
	s := f.screen
	var ashore, first []library.PersonSummary
	f.follow(func() { ashore = s.ashore(); first = ashore[:min(len(ashore), mostRecruits)] })
	return f.when(func() bool { return len(ashore) > 0 }, func(f *form) fyne.CanvasObject {
		return part(f, func() string { return fmt.Sprint(len(ashore), first) }, func(f *form, _ string) fyne.CanvasObject {
			recruit := func(id string) {
				f.takeAboard(id, func(s *ship.Ship, p ship.Person) { s.Crew = append(s.Crew, ship.Crew{}); berth(s, p) })
			}
			line := widgets.Flow(widgets.Tight)
			for _, p := range first {
				line.Add(widgets.NewButton(widgets.Shorten(p.Name, 24), func() { recruit(p.ID) }).Named("Take aboard " + p.Name).WithIcon(theme.AccountIcon()).As(widgets.Outlined).Lines(1))
			}
			if len(ashore) > len(first) {
				line.Add(widgets.NewButton("Others…", func() { roster.Choose(s.env, "Take aboard", s.ashore(), recruit) }).As(widgets.Quiet))
			}
			return widgets.Column(widgets.Tight, widgets.Small("Take one of your people aboard"), line)
		})
	})
}

func (f *form) takeAboard(personID string, seat func(*ship.Ship, ship.Person)) {
	if record, err := f.bench.env.Library.People.Get(personID); !f.bench.failed(err) {
		f.edit(func(s *ship.Ship) { seat(s, record.Value) })
	}
}

// berth seats a person as the last of the crew, at the open station that they are best at. With no skill for any, they have no post.
func berth(s *ship.Ship, p ship.Person) {
	last, best := len(s.Crew)-1, 0
	s.Seat(last, p)
	member := &s.Crew[last]
	for _, station := range openStations(s) {
		if rank := member.Skills[station.Post.Skill()]; rank > best {
			best, member.Post, member.Weapon = rank, station.Post, station.Weapon
		}
	}
}

// known reports whether the member is one of the library's people.
func (c crewCard) known() bool {
	member := c.member()
	return member.ID != "" && !member.Vacant && slices.ContainsFunc(c.screen.people, func(p library.PersonSummary) bool { return p.ID == member.ID })
}

// name cannot be typed over for one of the library's people: that would rename them on every ship.
func (c crewCard) name() fyne.CanvasObject {
	return part(c.form, c.known, func(f *form, known bool) fyne.CanvasObject {
		if known {
			return widgets.Row(widgets.Tight, widgets.Height(widgets.Target(), widgets.Slot()), widgets.Grow(f.label(widgets.Strong("").Lines(1), func() string { return c.member().Name })))
		}
		return f.line(fieldKey{crewName, c.index}, numbered("Name of crew member {n}", c.index+1),
			func(s *ship.Ship) string { return s.Crew[c.index].Name }, func(s *ship.Ship, text string) { s.Crew[c.index].Name = text })
	})
}

func (c crewCard) face() fyne.CanvasObject {
	return c.when(func() bool { return c.known() || c.member().Picture.Held() }, func(f *form) fyne.CanvasObject {
		face := portrait.New(view.Likeness{}, widgets.Target())
		f.follow(func() { face.Set(view.PersonLikeness(c.member().Picture)) })
		return face
	})
}

// personal shows the aspects and stunts, which are edited on the People screen.
func (c crewCard) personal() fyne.CanvasObject {
	says := func() string {
		p := c.member().Person
		return strings.Join(append(p.WrittenAspects(), slicesx.Map(p.Stunts, ship.Stunt.Title)...), view.Separator)
	}
	return c.when(func() bool { return !c.member().Vacant && says() != "" }, func(f *form) fyne.CanvasObject {
		return f.label(widgets.Small("").Lines(2), says)
	})
}

// belonging ties the member to the library's people.
func (c crewCard) belonging() []fyne.CanvasObject {
	s := c.screen
	offer := func(holds func() bool, label, name string, icon fyne.Resource, onTap func(*form)) fyne.CanvasObject {
		return c.when(holds, func(f *form) fyne.CanvasObject {
			return widgets.NewButton(label, func() { onTap(f) }).Named(c.named(name)).WithIcon(icon).As(widgets.Quiet).In(widgets.Muted).Lines(1)
		})
	}
	choose := func(f *form) {
		roster.Choose(s.env, "Who holds this post?", s.ashore(), func(id string) {
			f.takeAboard(id, func(s *ship.Ship, p ship.Person) { s.Seat(c.index, p) })
		})
	}
	return []fyne.CanvasObject{
		offer(c.known, "Open", "Open the person", theme.NavigateNextIcon(), func(*form) { s.env.Go.ShowPerson(c.member().ID) }),
		offer(func() bool { return c.member().Named() && !c.known() }, "Add to People", "Make a person", theme.AccountIcon(), func(*form) { s.enrol(c.index) }),
		offer(func() bool { return !c.member().Named() && len(s.ashore()) > 0 }, "Choose a person", "Choose the person", theme.AccountIcon(), choose),
	}
}

func (s *Screen) enrol(index int) {
	record, err := s.env.Library.Ships.AddCrewToPeople(s.open.Value.ID, s.open.Revision, index)
	s.listPeople()
	if s.stored(record, err) {
		member := record.Value.Crew[index]
		s.env.Notices.Offer(phrase.Fill("{name} is one of your people, with room for aspects and stunts.", phrase.With{"name": member.Name}),
			"Open", func() { s.env.Go.ShowPerson(member.ID) })
	}
}
