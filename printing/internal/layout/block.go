// Package layout builds pages out of blocks that are measured before anything is drawn,
// so that nothing overlaps and whatever does not fit flows onto the next page. Lengths are in millimetres.
package layout

import "slices"

// tallestWhole is the most that is kept on one page. It is below the height of any paper's text area.
const tallestWhole = 240

// Block is a measured rectangle of content. The zero Block is empty, and takes no gap beside it.
type Block struct {
	Width, Height float64
	marks         []mark
}

// mark is something that cannot be split between pages.
type mark struct {
	x, y float64
	// reach is how far below y the page must go on for the mark to be put on it.
	reach float64
	draw  func(x, y float64)
	// code is the share code that the mark's page carries, if any.
	code string
}

// Drawing is a block that draws itself, given its top left corner.
func Drawing(width, height float64, draw func(x, y float64)) Block {
	return Block{width, height, []mark{{reach: height, draw: draw}}}
}

// Space is a block with nothing in it.
func Space(width, height float64) Block { return Block{Width: width, Height: height} }

// Empty reports whether the block takes no room.
func (b Block) Empty() bool { return b.Width == 0 && b.Height == 0 }

// With lays another block over this one, which grows to hold it.
func (b Block) With(x, y float64, other Block) Block {
	b.marks = slices.Clone(b.marks)
	b.add(x, y, other)
	return b
}

func (b *Block) add(x, y float64, other Block) {
	for _, mark := range other.marks {
		mark.x, mark.y = mark.x+x, mark.y+y
		b.marks = append(b.marks, mark)
	}
	b.Width, b.Height = max(b.Width, x+other.Width), max(b.Height, y+other.Height)
}

// Carrying has the page on which the block starts carry a share code. Whole and Heads do not keep it.
func (b Block) Carrying(code string) Block {
	return b.With(0, 0, Block{marks: []mark{{draw: func(float64, float64) {}, code: code}}})
}

// Pad adds room on each side.
func (b Block) Pad(across, down float64) Block {
	return Space(b.Width+2*across, b.Height+2*down).With(across, down, b)
}

// Whole keeps the block on one page, if it is no taller than limit.
func (b Block) Whole(limit float64) Block {
	if b.Height > min(limit, tallestWhole) {
		return b
	}
	return Drawing(b.Width, b.Height, b.draw)
}

func (b Block) draw(x, y float64) {
	for _, mark := range b.marks {
		mark.draw(x+mark.x, y+mark.y)
	}
}

// Heads puts the block above a body, and never lets a page end between them.
func (b Block) Heads(gap float64, body Block) Block {
	headed := Stack(gap, Drawing(b.Width, b.Height, b.draw), body)
	if len(body.marks) == 0 {
		return headed
	}
	// Marks that start level always share a page, so those of the body's first row start with the heading.
	firstRow := headed.marks[1].y + headed.marks[1].reach
	for i, m := range headed.marks {
		if m.y < firstRow && m.y+m.reach <= tallestWhole {
			headed.marks[i] = mark{x: m.x, reach: m.y + m.reach, draw: func(x, y float64) { m.draw(x, y+m.y) }}
		}
	}
	return headed
}

// Stack puts blocks one below another.
func Stack(gap float64, blocks ...Block) Block {
	var stack Block
	y := 0.0
	for _, block := range blocks {
		if !block.Empty() {
			stack.add(0, y, block)
			y += block.Height + gap
		}
	}
	return stack
}

// Row puts blocks side by side with their tops level.
func Row(gap float64, blocks ...Block) Block {
	var row Block
	x := 0.0
	for _, block := range blocks {
		if !block.Empty() {
			row.add(x, 0, block)
			x += block.Width + gap
		}
	}
	return row
}

// Level puts blocks side by side with their middles level, within a band at the top of the row.
// A block taller than the band hangs from the top.
func Level(gap, band float64, blocks ...Block) Block {
	lowered := make([]Block, len(blocks))
	for i, block := range blocks {
		if !block.Empty() {
			lowered[i] = Space(0, band).With(0, max(band-block.Height, 0)/2, block)
		}
	}
	return Row(gap, lowered...)
}

// Fill sets blocks in rows like words, and starts a new row where the next would pass width.
func Fill(width, gap float64, blocks ...Block) Block {
	const rounding = 1e-6
	var rows []Block
	start, used := 0, 0.0
	for i, block := range blocks {
		if i > start && used+block.Width > width+rounding {
			rows, start, used = append(rows, Row(gap, blocks[start:i]...)), i, 0
		}
		used += block.Width + gap
	}
	return Stack(gap, append(rows, Row(gap, blocks[start:]...))...)
}

// Align is where a block stands in a wider space.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// In widens the block to width.
func (b Block) In(width float64, align Align) Block {
	return Space(width, b.Height).With(max(width-b.Width, 0)*float64(align), 0, b)
}

// Columns stacks blocks down one column after another, and keeps the tallest column as short as it can.
func Columns(count int, across, down float64, blocks ...Block) Block {
	if count == 1 || len(blocks) < 2 {
		return Stack(down, blocks...)
	}
	rest := 0.0
	for _, block := range blocks {
		rest += block.Height + down
	}
	first, taken := 0.0, 0
	for _, block := range blocks {
		// The next block joins the first column while its middle is within that column's share.
		if step := block.Height + down; taken == 0 || first+step/2 <= rest/float64(count) {
			first, taken = first+step, taken+1
		} else {
			break
		}
	}
	return Row(across, Stack(down, blocks[:taken]...), Columns(count-1, across, down, blocks[taken:]...))
}
