package layout

import "drydock/printing/internal/typeset"

// Text is wrapped text at the left of a column of that width.
func (d *Document) Text(width float64, spans ...typeset.Span) Block {
	return d.lines(width, d.setter.Wrap(width, spans...), flush)
}

// Prose is Text in which a right-to-left paragraph stands at the right of the column.
func (d *Document) Prose(width float64, spans ...typeset.Span) Block {
	return d.lines(width, d.setter.Wrap(width, spans...), func(line typeset.Line, _ float64) float64 { return flush(line, width) })
}

// Aligned is Text with each line aligned.
func (d *Document) Aligned(width float64, align Align, spans ...typeset.Span) Block {
	return d.lines(width, d.setter.Wrap(width, spans...), func(line typeset.Line, _ float64) float64 {
		return (width - line.Width) * float64(align)
	})
}

// Short is a Label of at most that many lines, with an ellipsis where some is left out.
func (d *Document) Short(widest float64, lines int, spans ...typeset.Span) Block {
	return d.lines(0, d.setter.Shorten(widest, lines, spans...), flush)
}

// Label is Text that is only as wide as it needs to be.
func (d *Document) Label(widest float64, spans ...typeset.Span) Block {
	return d.lines(0, d.setter.Wrap(widest, spans...), flush)
}

// flush is the indent with which a line starts at the edge that it is read from.
func flush(line typeset.Line, width float64) float64 {
	if line.RightToLeft {
		return width - line.Width
	}
	return 0
}

// lines stacks lines in a block at least that wide. Indent is also told the width of the longest.
func (d *Document) lines(width float64, lines []typeset.Line, indent func(line typeset.Line, longest float64) float64) Block {
	longest := 0.0
	for _, line := range lines {
		longest = max(longest, line.Width)
	}
	var block Block
	for _, line := range lines {
		draw := func(x, y float64) { d.setter.Draw(line, x, y) }
		block.marks = append(block.marks, mark{x: indent(line, longest), y: block.Height, reach: line.Height(), draw: draw})
		block.Width, block.Height = max(width, longest), block.Height+line.Height()
	}
	return block
}
