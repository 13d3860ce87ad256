package widgets

import (
	"math"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// fitter is a widget whose height depends on the width that it gets.
type fitter interface {
	heightAt(width float32) float32
	naturalWidth() float32
}

// arrangement is what differs between Row, Column, Flow and the other layouts whose height depends on their width.
type arrangement interface {
	// arrange returns the height that the objects need. With place set it also moves them into size.
	arrange(objects []fyne.CanvasObject, size fyne.Size, place bool) float32
	// width combines the objects' widths: their minimum ones, or with natural set, those at which no text wraps.
	width(objects []fyne.CanvasObject, natural bool) float32
}

// fitLayout adapts an arrangement to Fyne, whose MinSize is given no width. It uses the width of the last layout.
type fitLayout struct {
	arrangement
	lastWidth float32
}

func newContainer(a arrangement, objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &fitLayout{arrangement: a}, Objects: withoutNil(objects)}
}

func (l *fitLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if size.Width > 0 {
		l.lastWidth = size.Width
		l.arrange(objects, size, true)
	}
}

func (l *fitLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	width := l.lastWidth
	if width == 0 {
		width = l.width(objects, true)
	}
	return fyne.NewSize(l.width(objects, false), l.arrange(objects, fyne.NewSize(width, 0), false))
}

func fitOf(object fyne.CanvasObject) (*fyne.Container, *fitLayout) {
	if box, ok := object.(*fyne.Container); ok {
		if layout, ok := box.Layout.(*fitLayout); ok {
			return box, layout
		}
	}
	return nil, nil
}

func heightAt(object fyne.CanvasObject, width float32) float32 {
	if box, layout := fitOf(object); layout != nil {
		return layout.arrange(box.Objects, fyne.NewSize(width, 0), false)
	}
	if widget, ok := object.(fitter); ok {
		return widget.heightAt(width)
	}
	return object.MinSize().Height
}

// HeightAt is the height that an object needs at a width.
func HeightAt(object fyne.CanvasObject, width float32) float32 {
	return heightAt(orEmpty(object), width)
}

func widthOf(object fyne.CanvasObject, natural bool) float32 {
	if box, layout := fitOf(object); layout != nil {
		return layout.width(box.Objects, natural)
	}
	if widget, ok := object.(fitter); ok && natural {
		return widget.naturalWidth()
	}
	return object.MinSize().Width
}

func widest(objects []fyne.CanvasObject, natural bool) float32 {
	var width float32
	for _, object := range objects {
		if object.Visible() {
			width = max(width, widthOf(object, natural))
		}
	}
	return width
}

func sideBySide(objects []fyne.CanvasObject, gap float32, natural bool) float32 {
	width := -gap
	for _, object := range objects {
		if object.Visible() {
			width += widthOf(object, natural) + gap
		}
	}
	return max(width, 0)
}

func setBounds(object fyne.CanvasObject, x, y, width, height float32) {
	// Whole units, since text between two pixels is blurred.
	if at := fyne.NewPos(whole(x), whole(y)); at != object.Position() {
		object.Move(at)
	}
	object.Resize(fyne.NewSize(max(width, 0), max(height, 0)))
}

func whole(length float32) float32 { return float32(math.Round(float64(length))) }

// withoutNil lets a caller leave out a part of a screen by passing nil for it.
func withoutNil(objects []fyne.CanvasObject) []fyne.CanvasObject {
	kept := make([]fyne.CanvasObject, 0, len(objects))
	for _, object := range objects {
		if !isNil(object) {
			kept = append(kept, object)
		}
	}
	return kept
}

// isNil is also true of a nil pointer, which as an interface is not nil.
func isNil(object fyne.CanvasObject) bool {
	value := reflect.ValueOf(object)
	return object == nil || (value.Kind() == reflect.Pointer && value.IsNil())
}

func orEmpty(object fyne.CanvasObject) fyne.CanvasObject {
	if isNil(object) {
		return Slot()
	}
	return object
}

// Fill replaces what a container holds. Unlike Refresh it leaves the objects that stay untouched.
func Fill(box *fyne.Container, objects ...fyne.CanvasObject) {
	Swap(box, objects...)
	if box.Layout != nil {
		box.Layout.Layout(box.Objects, box.Size())
	}
}

// Swap is Fill without the layout, for several changes that one Settle will follow.
func Swap(box *fyne.Container, objects ...fyne.CanvasObject) {
	box.Objects = withoutNil(objects)
	canvas.Refresh(box)
}

// Settle lays out everything under root again, after changes that may have changed a height.
func Settle(root fyne.CanvasObject) {
	if isNil(root) {
		return
	}
	switch object := root.(type) {
	case *fyne.Container:
		if !object.Visible() {
			return
		}
		if object.Layout != nil {
			object.Layout.Layout(object.Objects, object.Size())
		}
		for _, child := range object.Objects {
			Settle(child)
		}
	case *Scroll:
		object.fit()
		Settle(object.page)
	}
}
