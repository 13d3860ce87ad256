package widgets

import "fyne.io/fyne/v2"

// frame wraps one object, its last; any before it are backdrops that get the whole size.
type frame struct {
	x, y        float32
	fixedWidth  float32
	fixedHeight float32
	maxWidth    float32
	grow        bool
}

// Pad surrounds an object with space.
func Pad(x, y float32, object fyne.CanvasObject) *fyne.Container {
	return fitted(frame{x: x, y: y}, object)
}

// Width gives an object a fixed width in a Row or Flow.
func Width(width float32, object fyne.CanvasObject) *fyne.Container {
	return fitted(frame{fixedWidth: whole(width)}, object) // a scroller would clip the edge that stands in a part of a pixel
}

// Height gives an object a fixed height in a Column.
func Height(height float32, object fyne.CanvasObject) *fyne.Container {
	return fitted(frame{fixedHeight: height}, object)
}

// Middle centres an object both ways, within a width.
func Middle(maxWidth float32, object fyne.CanvasObject) *fyne.Container {
	return fitted(frame{maxWidth: maxWidth}, object)
}

// Grow lets an object take the room that a Row or Column has left.
func Grow(object fyne.CanvasObject) *fyne.Container { return fitted(frame{grow: true}, object) }

// Spring is empty room that grows.
func Spring() *fyne.Container { return fitted(frame{grow: true}) }

// Slot holds one object at a time, to be swapped with Fill. Empty, it takes no room.
func Slot(object ...fyne.CanvasObject) *fyne.Container { return fitted(frame{}, object...) }

func grows(object fyne.CanvasObject) bool {
	_, layout := fitOf(object)
	if layout == nil {
		return false
	}
	f, ok := layout.arrangement.(frame)
	return ok && f.grow
}

func (f frame) width(objects []fyne.CanvasObject, natural bool) float32 {
	if f.fixedWidth > 0 || len(objects) == 0 {
		return f.fixedWidth
	}
	width := widthOf(objects[len(objects)-1], natural) + 2*f.x
	if natural && f.maxWidth > 0 {
		return min(width, f.maxWidth)
	}
	return width
}

func (f frame) arrange(objects []fyne.CanvasObject, size fyne.Size, place bool) float32 {
	if len(objects) == 0 {
		return 0
	}
	content := objects[len(objects)-1]
	width := max(size.Width-2*f.x, 0)
	if f.maxWidth > 0 {
		width = min(width, f.maxWidth)
	}
	if !place && f.fixedHeight > 0 {
		return f.fixedHeight
	}
	if !place {
		return heightAt(content, width) + 2*f.y
	}
	for _, backdrop := range objects[:len(objects)-1] {
		put(backdrop, 0, 0, size.Width, size.Height)
	}
	height := size.Height - 2*f.y
	if f.maxWidth > 0 {
		height = min(height, heightAt(content, width))
	}
	put(content, (size.Width-width)/2, (size.Height-height)/2, width, height)
	return size.Height
}

// Responsive holds what build returns for the shape that classify gives its size, and builds anew only
// when that shape changes. Its own least size is small, so it never forces a window to grow.
func Responsive[Shape comparable](classify func(fyne.Size) Shape, build func(Shape) fyne.CanvasObject) *fyne.Container {
	box := &fyne.Container{}
	box.Layout = &responsive[Shape]{box: box, classify: classify, build: build}
	return box
}

type responsive[Shape comparable] struct {
	box      *fyne.Container
	classify func(fyne.Size) Shape
	build    func(Shape) fyne.CanvasObject
	shape    Shape
}

func (r *responsive[Shape]) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(320, 240) }

func (r *responsive[Shape]) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size.Width <= 0 {
		return
	}
	rebuild := len(r.box.Objects) == 0 || r.classify(size) != r.shape
	if rebuild {
		r.shape = r.classify(size)
		r.box.Objects = []fyne.CanvasObject{orEmpty(r.build(r.shape))}
	}
	put(r.box.Objects[0], 0, 0, size.Width, size.Height)
	if rebuild {
		Settle(r.box.Objects[0])
	}
}
