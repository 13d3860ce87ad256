package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// renderer is a fyne.WidgetRenderer made of functions.
type renderer struct {
	objects []fyne.CanvasObject
	layout  func(fyne.Size)
	minSize func() fyne.Size
	refresh func()
}

func (r *renderer) Destroy()                     {}
func (r *renderer) Layout(size fyne.Size)        { r.layout(size) }
func (r *renderer) MinSize() fyne.Size           { return r.minSize() }
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) Refresh()                     { r.refresh() }

// drawn renders a widget by drawing all its shapes anew whenever its size, content or theme changes.
func drawn(owner cullable, minSize func() fyne.Size, draw func(fyne.Size) []fyne.CanvasObject) fyne.WidgetRenderer {
	r := &renderer{minSize: minSize}
	var drawnAt fyne.Size
	r.layout = func(size fyne.Size) {
		if size != drawnAt {
			drawnAt, r.objects = size, draw(size)
		}
	}
	r.refresh = func() {
		drawnAt = fyne.Size{}
		r.layout(owner.Size())
		canvas.Refresh(owner)
	}
	// Fyne drops the renderer of a widget that has been off the screen for a minute, and does not lay out the new one.
	r.layout(owner.Size())
	return shapesRenderer{r, owner.cullState()}
}

type shapesRenderer struct {
	*renderer
	*visibility
}

func (r shapesRenderer) Objects() []fyne.CanvasObject {
	if r.outOfView {
		return nil
	}
	return r.objects
}

// picture is a widget that only shows shapes.
type picture struct {
	widget.BaseWidget
	visibility
	least func() fyne.Size
	draw  func(fyne.Size) []fyne.CanvasObject
}

func newPicture(least func() fyne.Size, draw func(fyne.Size) []fyne.CanvasObject) *picture {
	p := &picture{least: least, draw: draw}
	p.ExtendBaseWidget(p)
	return p
}

func (p *picture) MinSize() fyne.Size                  { return p.least() }
func (p *picture) CreateRenderer() fyne.WidgetRenderer { return drawn(p, p.least, p.draw) }

func rectangle(x, y, width, height, corner float32, fill, edge Colour) *canvas.Rectangle {
	shape := &canvas.Rectangle{FillColor: paint(fill), CornerRadius: max(corner, 0)}
	if edge != "" {
		shape.StrokeColor, shape.StrokeWidth = paint(edge), 1.5
	}
	// Whole units, or one edge would be fainter than the others. A half rounds down, since the place has rounded up.
	setBounds(shape, x, y, whole(width-0.01), whole(height-0.01))
	return shape
}
