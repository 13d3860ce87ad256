package editor

import (
	"fyne.io/fyne/v2"

	"drydock/app/view"
	"drydock/app/window/dialogs/picturedialog"
	"drydock/app/window/widgets"
	"drydock/app/window/widgets/portrait"
	"drydock/builder/drawing"
	"drydock/data/picture"
	"drydock/data/ship"
)

// withLikeness sets the ship's drawing or picture beside a panel, or under it on a narrow screen.
func (f *form) withLikeness(panel fyne.CanvasObject) fyne.CanvasObject {
	s := f.screen
	shown := portrait.New(view.Likeness{}, widgets.Scaled(140)).Uncut()
	f.follow(func() { shown.Set(view.ShipLikeness(f.ship())) })
	buttons := part(f, func() bool { return f.ship().Picture.IsZero() }, func(f *form, drawn bool) fyne.CanvasObject {
		first := widgets.NewButton("Another", f.edits(func(s *ship.Ship) { s.Drawing = drawing.Another(s) })).Named("Another drawing").Repeating()
		if !drawn {
			first = widgets.NewButton("Remove", f.edits(func(s *ship.Ship) { s.Picture = picture.Picture{} })).Named("Remove the picture")
		}
		choose := widgets.NewButton("Picture…", func() { picturedialog.Choose(s.env.Files, f.ship().Name, s.pictureTaker()) }).Named("Choose a picture")
		return widgets.Even(widgets.Tight, widgets.Scaled(80), first.As(widgets.Outlined).Lines(1), choose.As(widgets.Outlined).Lines(1))
	})
	if s.shape.abreast == 1 {
		return widgets.Column(widgets.Gap, panel, widgets.Panel(widgets.Row(widgets.Gap, widgets.Grow(shown), widgets.Width(widgets.Scaled(120), buttons))))
	}
	return widgets.Panes(widgets.Gap, widgets.Grow(panel), widgets.Width(widgets.Scaled(200), widgets.Panel(widgets.Grow(shown), buttons)))
}

// pictureTaker gives a picture to the ship that is open now, even if another is by the time that it comes.
func (s *Screen) pictureTaker() func(picture.Picture) {
	id := s.open.Value.ID
	return func(p picture.Picture) {
		if s.show(id); s.open.Value.ID == id {
			s.edit(func(s *ship.Ship) { s.Picture = p })
		}
	}
}

// OfferPicture lets the user crop the picture at a path for the open ship, and reports whether one is open.
func (s *Screen) OfferPicture(path string) bool {
	if s.hasShip() {
		picturedialog.Crop(s.env.Files, s.env.Files.Disk.Source(path), s.open.Value.Name, s.pictureTaker())
	}
	return s.hasShip()
}
