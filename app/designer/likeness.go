package designer

import (
	"fyne.io/fyne/v2"

	"drydock/app/internal/picturedialog"
	"drydock/app/internal/portrait"
	"drydock/app/internal/view"
	"drydock/app/kit"
	"drydock/builder/drawing"
	"drydock/data/picture"
	"drydock/data/ship"
)

// withLikeness sets the ship's drawing or picture beside a panel, or under it on a narrow screen.
func (f *form) withLikeness(panel fyne.CanvasObject) fyne.CanvasObject {
	s := f.screen
	shown := portrait.New(view.Likeness{}, kit.Scaled(140)).Uncut()
	f.follow(func() { shown.Set(view.ShipLikeness(f.ship())) })
	buttons := part(f, func() bool { return f.ship().Picture.IsZero() }, func(f *form, drawn bool) fyne.CanvasObject {
		first := kit.NewButton("Another", f.edits(func(s *ship.Ship) { s.Drawing = drawing.Another(s) })).Named("Another drawing").Repeating()
		if !drawn {
			first = kit.NewButton("Remove", f.edits(func(s *ship.Ship) { s.Picture = picture.Picture{} })).Named("Remove the picture")
		}
		choose := kit.NewButton("Picture…", func() { picturedialog.Choose(s.desk, f.ship().Name, s.pictureTaker()) }).Named("Choose a picture")
		return kit.Even(kit.Tight, kit.Scaled(80), first.As(kit.Outlined).Lines(1), choose.As(kit.Outlined).Lines(1))
	})
	if s.shape.abreast == 1 {
		return kit.Column(kit.Gap, panel, kit.Panel(kit.Row(kit.Gap, kit.Grow(shown), kit.Width(kit.Scaled(120), buttons))))
	}
	return kit.Panes(kit.Gap, kit.Grow(panel), kit.Width(kit.Scaled(200), kit.Panel(kit.Grow(shown), buttons)))
}

// pictureTaker gives a picture to the ship that is open now, even if another is by the time that it comes.
func (s *Screen) pictureTaker() func(picture.Picture) {
	id := s.open.Ship.ID
	return func(p picture.Picture) {
		if s.show(id); s.open.Ship.ID == id {
			s.edit(func(s *ship.Ship) { s.Picture = p })
		}
	}
}

// OfferPicture lets the user crop the picture at a path for the open ship, and reports whether one is open.
func (s *Screen) OfferPicture(path string) bool {
	if s.hasShip() {
		picturedialog.Crop(s.desk, s.desk.Disk.Source(path), s.open.Ship.Name, s.pictureTaker())
	}
	return s.hasShip()
}
