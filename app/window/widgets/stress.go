package widgets

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"drydock/data/fate"
)

// StressBox is one box of a stress track.
type StressBox struct {
	tappable
	name   string
	number textBlock
	colour Colour
	marked bool
	side   float32
}

// NewStressBox makes a box of that side, showing number unless it is 0. With a nil onTap it is only shown.
func NewStressBox(name string, number int, colour Colour, marked bool, side float32, onTap func()) *StressBox {
	box := &StressBox{name: name, colour: colour, marked: marked, side: side}
	if number != 0 {
		box.number = textBlock{text: strconv.Itoa(number), size: side * 0.42 / Scaled(1), bold: true}
	}
	box.extend(box, onTap)
	return box
}

// StressBoxes draws a track, with boxes named "NAME Hull 1".
func StressBoxes(name string, track fate.Track, side float32, onTap func(index int)) *fyne.Container {
	boxes := Flow(0)
	for i, marked := range track.Marked {
		var tap func()
		if onTap != nil {
			tap = func() { onTap(i) }
		}
		number := 0
		if track.Mode == fate.Boxes {
			number = track.Worth(i)
		}
		boxName := name + " " + track.Label() + " " + strconv.Itoa(i+1)
		boxes.Objects = append(boxes.Objects, NewStressBox(boxName, number, ColourOfTrack(track), marked, side, tap))
	}
	return boxes
}

// Caption is the box's name.
func (b *StressBox) Caption() string { return b.name }

// Marked reports whether the box is crossed.
func (b *StressBox) Marked() bool { return b.marked }

// MinSize is a square.
func (b *StressBox) MinSize() fyne.Size { return fyne.NewSquareSize(b.side) }

// CreateRenderer implements fyne.Widget.
func (b *StressBox) CreateRenderer() fyne.WidgetRenderer { return drawn(b, b.MinSize, b.draw) }

func (b *StressBox) draw(size fyne.Size) []fyne.CanvasObject {
	inset := b.side * 0.09
	side := b.side - 2*inset
	box := rectangle(inset, inset, side, side, side*0.2, "", b.colour)
	objects := append(b.newGlow(size), box)
	if !b.marked {
		y := (b.side - b.number.heightAt(b.side)) / 2
		return append(objects, b.number.draw(0, y, b.side, b.colour, fyne.TextAlignCenter)...)
	}
	box.FillColor = paint(b.colour)
	near, far := b.side*0.33, b.side*0.67
	for _, ends := range [][2]float32{{near, far}, {far, near}} {
		objects = append(objects, &canvas.Line{
			Position1: fyne.NewPos(ends[0], near), Position2: fyne.NewPos(ends[1], far),
			StrokeColor: paint(onFill), StrokeWidth: b.side * 0.08,
		})
	}
	return objects
}
