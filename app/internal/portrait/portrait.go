// Package portrait shows a likeness in a window: a ship's drawing, or the picture of a ship or a person.
package portrait

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"drydock/app/internal/view"
)

// Portrait takes no taps. It is drawn at the screen's own resolution, and only once it is in view.
type Portrait struct {
	widget.BaseWidget
	likeness view.Likeness
	side     float32
	uncut    bool
}

// New makes a square portrait, which a photo is cut to fill.
func New(likeness view.Likeness, side float32) *Portrait {
	p := &Portrait{likeness: likeness, side: side}
	p.ExtendBaseWidget(p)
	return p
}

// Uncut shows all of a photo, in whatever room the portrait gets.
func (p *Portrait) Uncut() *Portrait { p.uncut = true; return p }

// Likeness is what it shows.
func (p *Portrait) Likeness() view.Likeness { return p.likeness }

// Set changes what it shows.
func (p *Portrait) Set(likeness view.Likeness) {
	if likeness != p.likeness {
		p.likeness = likeness
		p.Refresh()
	}
}

// MinSize implements fyne.Widget.
func (p *Portrait) MinSize() fyne.Size { return fyne.NewSquareSize(p.side) }

// CreateRenderer implements fyne.Widget.
func (p *Portrait) CreateRenderer() fyne.WidgetRenderer {
	r := &renderer{
		portrait: p,
		face:     canvas.NewImageFromResource(theme.NewDisabledResource(theme.AccountIcon())),
		raster: canvas.NewRaster(func(width, height int) image.Image {
			return painted(request{p.likeness, image.Pt(width, height), p.uncut})
		}),
	}
	r.face.FillMode = canvas.ImageFillContain
	r.Layout(p.Size()) // Fyne does not lay out a renderer that it has dropped and made again
	return r
}

type renderer struct {
	portrait *Portrait
	face     *canvas.Image
	raster   *canvas.Raster
}

func (r *renderer) Destroy()           {}
func (r *renderer) MinSize() fyne.Size { return r.portrait.MinSize() }
func (r *renderer) Refresh()           { r.Objects()[0].Refresh() }

func (r *renderer) Layout(size fyne.Size) {
	r.face.Resize(size)
	r.raster.Resize(size)
}

func (r *renderer) Objects() []fyne.CanvasObject {
	if r.portrait.likeness.Faceless {
		return []fyne.CanvasObject{r.face}
	}
	return []fyne.CanvasObject{r.raster}
}
