// Package portrait shows a likeness in a window: a ship's drawing, or the picture of a ship or a person.
package portrait

import (
	"image"
	"sync"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"drydock/app/view"
)

// Portrait takes no taps. It is drawn at the screen's own resolution, and only once it is in view.
type Portrait struct {
	widget.BaseWidget
	likeness view.Likeness
	side     float32
	uncut    bool
	lazy     bool
	// lastRequest is what it last asked for.
	lastRequest atomic.Pointer[request]
}

// New makes a square portrait, which a photo is cut to fill.
func New(likeness view.Likeness, side float32) *Portrait {
	p := &Portrait{likeness: likeness, side: side}
	p.ExtendBaseWidget(p)
	return p
}

// Uncut shows all of a photo, in whatever room the portrait gets.
func (p *Portrait) Uncut() *Portrait { p.uncut = true; return p }

// Lazy is for a row of a list: a photo is left blank until it has been decoded, which would hold up scrolling.
func (p *Portrait) Lazy() *Portrait { p.lazy = true; return p }

// backgroundPainting lets one likeness be painted in the background at a time.
var backgroundPainting sync.Mutex

// firstFrameDrawn is set once Fyne has asked for any portrait.
var firstFrameDrawn atomic.Bool

func (p *Portrait) image(width, height int) image.Image {
	r := &request{p.likeness, image.Pt(width, height), p.uncut}
	p.lastRequest.Store(r)
	firstFrameDrawn.Store(true)
	if !p.lazy || !r.likeness.Picture.Held() || cached(*r) != nil {
		return painted(*r)
	}
	go p.paintIfStillWanted(r, func() { fyne.Do(p.Refresh) })
	return image.NewRGBA(image.Rectangle{Max: r.size})
}

// paintIfStillWanted skips a row that has been scrolled past.
func (p *Portrait) paintIfStillWanted(r *request, then func()) {
	backgroundPainting.Lock()
	defer backgroundPainting.Unlock()
	if p.lastRequest.Load() == r {
		painted(*r)
		then()
	}
}

// paintAhead has the first frame's drawings ready, since a core is idle while the window is being made.
// If it guesses the scale wrongly, the drawing is simply painted again.
func (p *Portrait) paintAhead(size fyne.Size) {
	if firstFrameDrawn.Load() || p.likeness.Faceless || p.likeness.Picture.Held() {
		return
	}
	windows := fyne.CurrentApp().Driver().AllWindows()
	if len(windows) == 0 {
		return
	}
	pixels := func(units float32) int { return int(units*windows[0].Canvas().Scale() + 0.5) }
	r := &request{p.likeness, image.Pt(pixels(size.Width), pixels(size.Height)), p.uncut}
	p.lastRequest.Store(r)
	go p.paintIfStillWanted(r, func() {})
}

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
		raster:   canvas.NewRaster(p.image),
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

func (r *renderer) Refresh() {
	r.Layout(r.portrait.Size())
	r.Objects()[0].Refresh()
}

func (r *renderer) Layout(size fyne.Size) {
	r.Objects()[0].Resize(size) // only what is shown: the icon is drawn anew for each size
	r.portrait.paintAhead(size)
}

func (r *renderer) Objects() []fyne.CanvasObject {
	if r.portrait.likeness.Faceless {
		return []fyne.CanvasObject{r.face}
	}
	return []fyne.CanvasObject{r.raster}
}
