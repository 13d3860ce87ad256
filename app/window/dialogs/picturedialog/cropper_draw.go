package picturedialog

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"drydock/app/window/widgets"
)

type cropRenderer struct {
	cropper *cropper
	photo   *canvas.Image
	// veils darken what is outside the frame.
	veils   [4]*canvas.Rectangle
	frame   *canvas.Rectangle
	handles [4]*canvas.Circle
	objects []fyne.CanvasObject
}

// CreateRenderer implements fyne.Widget.
func (c *cropper) CreateRenderer() fyne.WidgetRenderer {
	accent := theme.Color(widgets.Accent)
	r := &cropRenderer{cropper: c, photo: canvas.NewImageFromImage(c.preview), frame: &canvas.Rectangle{StrokeColor: accent, StrokeWidth: 2}}
	r.objects = append(r.objects, r.photo)
	for i := range r.veils {
		r.veils[i] = canvas.NewRectangle(color.NRGBA{A: 0xa8})
		r.objects = append(r.objects, r.veils[i])
	}
	r.objects = append(r.objects, r.frame)
	for i := range r.handles {
		r.handles[i] = &canvas.Circle{FillColor: accent, StrokeColor: color.White, StrokeWidth: 2}
		r.objects = append(r.objects, r.handles[i])
	}
	r.Layout(c.Size())
	return r
}

func (r *cropRenderer) Destroy()                     {}
func (r *cropRenderer) MinSize() fyne.Size           { return fyne.NewSquareSize(4 * margin) }
func (r *cropRenderer) Objects() []fyne.CanvasObject { return r.objects }

// Refresh leaves the photo alone, which Fyne would scale again at each move of the finger.
func (r *cropRenderer) Refresh() { r.Layout(r.cropper.Size()) }

func (r *cropRenderer) Layout(fyne.Size) {
	origin, size := r.cropper.shown()
	at := func(x, y float32) fyne.Position { return origin.AddXY(x*size.Width, y*size.Height) }
	cover := func(object fyne.CanvasObject, x, y span) {
		object.Move(at(x.from, y.from))
		object.Resize(fyne.NewSize((x.to-x.from)*size.Width, (y.to-y.from)*size.Height))
	}
	x, y, all := r.cropper.x, r.cropper.y, span{0, 1}
	cover(r.photo, all, all)
	cover(r.veils[0], all, span{0, y.from})
	cover(r.veils[1], all, span{y.to, 1})
	cover(r.veils[2], span{0, x.from}, y)
	cover(r.veils[3], span{x.to, 1}, y)
	cover(r.frame, x, y)
	for i, corner := range []fyne.Position{at(x.from, y.from), at(x.to, y.from), at(x.from, y.to), at(x.to, y.to)} {
		r.handles[i].Resize(fyne.NewSquareSize(2 * (margin - 2)))
		r.handles[i].Move(corner.SubtractXY(margin-2, margin-2))
	}
}
