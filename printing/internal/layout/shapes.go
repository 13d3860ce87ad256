package layout

import (
	"math"
	"strconv"
)

// Rule is a level line.
func (d *Document) Rule(width float64, pen Pen) Block {
	return d.shape(width, pen.Weight, pen, path{}.line(0, pen.Weight/2, width, pen.Weight/2))
}

// Line runs between two points of the block on which it is laid.
func (d *Document) Line(x1, y1, x2, y2 float64, pen Pen) Block {
	return d.shape(max(x1, x2), max(y1, y2), pen, path{}.line(x1, y1, x2, y2))
}

// Squared is squared paper, with a crossing at its middle.
func (d *Document) Squared(width, height, square float64, pen Pen) Block {
	var lines path
	for x := math.Mod(width/2, square); x < width; x += square {
		lines = lines.line(x, 0, x, height)
	}
	for y := math.Mod(height/2, square); y < height; y += square {
		lines = lines.line(0, y, width, y)
	}
	return d.shape(width, height, pen, lines)
}

// Frame is a rectangle.
func (d *Document) Frame(width, height float64, pen Pen) Block {
	return d.shape(width, height, pen, path{}.with("re", 0, 0, width, height))
}

// Box is a square with rounded corners.
func (d *Document) Box(size float64, pen Pen) Block {
	return d.shape(size, size, pen, rounded(size, size/7))
}

// Cross is the mark that a pencil would make in a Box.
func (d *Document) Cross(size float64, pen Pen) Block {
	near, far := 0.2*size, 0.8*size
	return d.shape(size, size, pen, path{}.line(near, near, far, far).line(near, far, far, near))
}

// Disc is a circle.
func (d *Document) Disc(size float64, pen Pen) Block {
	return d.shape(size, size, pen, rounded(size, size/2))
}

// Polygon is a regular shape with a corner at the top: a diamond with four sides, a badge with six.
func (d *Document) Polygon(sides int, size float64, pen Pen) Block {
	corners := make([][2]float64, sides)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		corners[i] = [2]float64{(1 + sin) * size / 2, (1 - cos) * size / 2}
	}
	return d.shape(size, size, pen, polygon(corners))
}

// Plate is a rectangle with two opposite corners cut off.
func (d *Document) Plate(width, height float64, pen Pen) Block {
	return d.shape(width, height, pen, polygon(plateCorners(width, height)))
}

func plateCorners(width, height float64) [][2]float64 {
	cut := min(2.6, height/7, width/7)
	return [][2]float64{{0, 0}, {width - cut, 0}, {width, cut}, {width, height}, {cut, height}, {0, height - cut}}
}

// Plated draws a Plate round a block and keeps it on one page. One too tall for that flows without a plate.
func (d *Document) Plated(pen Pen, b Block) Block {
	if b.Height > tallestWhole {
		return b
	}
	return d.Plate(b.Width, b.Height, pen).With(0, 0, b).Whole(tallestWhole)
}

// Grid draws the dark ones of count by count squares in black, sharp at any resolution.
func (d *Document) Grid(count int, square float64, dark func(column, row int) bool) Block {
	return Drawing(float64(count)*square, float64(count)*square, func(x, y float64) {
		// One path in whole squares: drawn one by one, they would show seams.
		raw := []byte(d.ownUnits(x, y, square, square) + "0 g\n")
		for row := range count {
			for start := 0; start < count; start++ {
				end := start
				for end < count && dark(end, row) {
					end++
				}
				if end > start {
					for _, number := range [...]int{start, row, end - start} {
						raw = append(strconv.AppendInt(raw, int64(number), 10), ' ')
					}
					raw = append(raw, "1 re\n"...)
				}
				start = end
			}
		}
		d.pdf.RawWriteStr(string(raw) + "f Q")
	})
}
