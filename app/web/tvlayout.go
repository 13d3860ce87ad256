package web

import (
	"slices"
	"unicode/utf8"
)

// The board's measures in pixels, on a screen of 1920 by 1080. tv.css has the same ones, at 20 pixels to the rem.
const (
	boardWidth, boardHeight = 1880.0, 620.0
	// An area with nobody in it is leastAreaWidth by areaHeading+2*areaMargin.
	leastAreaWidth, areaHeading, areaMargin = 180.0, 36.0, 10.0
	// captionHeight is for a name and its boxes, and noteHeight for each line under them.
	captionHeight, noteHeight = 62.0, 28.0
	// nameWidth shows a dozen letters.
	nameWidth = 190.0
	// besideShare is how much of a piece's width its drawing takes, where the words are beside it.
	besideShare = 0.4
	// mostSpan is the largest number that tv.css has a class for.
	mostSpan = 16
)

// pose is how a piece's drawing and words share its room.
type pose string

const (
	stacked pose = "stacked"
	beside  pose = "beside"
	// tight is beside with a smaller name, for a crowd.
	tight pose = "tight"
)

// pieceFit is the best use of the room for one piece.
type pieceFit struct {
	Pose pose
	// Notes is how many lines there are for conditions and aspects.
	Notes int
	// merit is the drawing's side, or less than any of those where the name has to shrink.
	merit float64
}

func fitPiece(width, height float64) pieceFit {
	const leastDrawing, mostNotes, roomyHeight = 56, 3, 400
	const drawingShare = 0.7 // a wider drawing gains less than the words under it lose
	best := pieceFit{Pose: tight, merit: min(height/captionHeight, width/nameWidth)}
	if drawing := min(height, width*besideShare); height >= captionHeight && width*(1-besideShare) >= nameWidth*0.8 {
		best = pieceFit{beside, min(int((height-captionHeight)/noteHeight), mostNotes), drawing}
	}
	notes := 1
	if height >= roomyHeight {
		notes = mostNotes
	}
	drawing := min(width*drawingShare, height-captionHeight-float64(notes)*noteHeight)
	if width >= nameWidth && drawing >= max(leastDrawing, best.merit) {
		best = pieceFit{stacked, notes, drawing}
	}
	return best
}

// wraps holds for a name that is too long for one line of a piece, where the drawing or a note can spare another.
func (f pieceFit) wraps(name string, width float64) bool {
	const letterWidth, largeDrawing = 17, 110
	needed := float64(utf8.RuneCountInString(name)) * letterWidth
	if f.Pose == stacked {
		return needed > width && f.merit >= largeDrawing
	}
	return needed > width*(1-besideShare) && f.Notes > 1
}

// box is a part of the board.
type box struct{ x, y, width, height float64 }

// inside is an area without its margin and heading.
func (b box) inside() box {
	return box{b.x + areaMargin, b.y + areaMargin + areaHeading, b.width - 2*areaMargin, b.height - 2*areaMargin - areaHeading}
}

// drawingCentre is where the drawing is, in a piece that has the whole box.
func (b box) drawingCentre(fit pieceFit) (x, y float64) {
	if fit.Pose == stacked {
		return b.x + b.width/2, b.y + (b.height-captionHeight-float64(fit.Notes)*noteHeight)/2
	}
	return b.x + b.width*besideShare/2, b.y + b.height/2
}

func dividedUp(count, among int) int { return (count + among - 1) / among }

// fitArea finds how many pieces should stand above one another, for each to be as large as it can.
func fitArea(room box, count int) (depth int, best pieceFit) {
	for tried := 1; tried <= min(count, mostSpan); tried++ {
		fit := fitPiece(room.width/float64(dividedUp(count, tried)), room.height/float64(tried))
		if depth == 0 || fit.merit > best.merit {
			depth, best = tried, fit
		}
	}
	return depth, best
}

// areaGrid is how the columns and rows of areas share what is left of the board once each has its least.
type areaGrid struct{ columns, rows []int }

// gridFor gives room to where the pieces are, so that the smallest is as large as it can be. Counts go row by row.
func gridFor(counts []int, columns int) (best areaGrid) {
	bestMerit := 0.0
	for depth := 1; depth <= min(max(slices.Max(counts), 1), mostSpan); depth++ {
		grid := gridOfDepth(counts, columns, depth)
		merit := boardWidth
		for at, count := range counts {
			if count > 0 {
				_, fit := fitArea(grid.area(at).inside(), count)
				merit = min(merit, fit.merit)
			}
		}
		if depth == 1 || merit > bestMerit {
			best, bestMerit = grid, merit
		}
	}
	return best
}

func gridOfDepth(counts []int, columns, depth int) areaGrid {
	grid := areaGrid{columns: make([]int, columns)}
	for row := range slices.Chunk(counts, columns) {
		grid.rows = append(grid.rows, min(slices.Max(row), depth))
		for column, count := range row {
			grid.columns[column] = max(grid.columns[column], min(dividedUp(count, depth), mostSpan))
		}
	}
	return grid
}

func (g areaGrid) area(at int) (b box) {
	b.x, b.width = stretch(g.columns, at%len(g.columns), boardWidth, leastAreaWidth)
	b.y, b.height = stretch(g.rows, at/len(g.columns), boardHeight, areaHeading+2*areaMargin)
	return b
}

// stretch shares out a length as a flex box does.
func stretch(spans []int, at int, whole, least float64) (start, length float64) {
	before, all := 0, 0
	for i, span := range spans {
		all += span
		if i < at {
			before += span
		}
	}
	least = min(least, whole/float64(len(spans)))
	each := (whole - least*float64(len(spans))) / float64(max(all, 1))
	return least*float64(at) + each*float64(before), least + each*float64(spans[at])
}
