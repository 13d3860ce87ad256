package layout

import (
	"cmp"
	"slices"

	"drydock/data/exchange"
)

// paginate cuts a block into pages. Each cut is made above the highest mark that would pass the foot of the
// page, and all that follows moves up together, so the parts keep their places beside each other.
func (b Block) paginate(height float64) []Block {
	const rounding = 1e-6
	// The order of the marks is the order of reading and painting, so each page keeps it.
	fromTop := make([]int, len(b.marks))
	for i := range fromTop {
		fromTop[i] = i
	}
	slices.SortStableFunc(fromTop, func(i, j int) int { return cmp.Compare(b.marks[i].y, b.marks[j].y) })
	tops := []float64{0}
	for _, i := range fromTop {
		if mark, top := b.marks[i], tops[len(tops)-1]; mark.y > top && mark.y+mark.reach > top+height+rounding {
			tops = append(tops, mark.y)
		}
	}
	pages := make([]Block, len(tops))
	for _, mark := range b.marks {
		page, exact := slices.BinarySearch(tops, mark.y)
		if !exact {
			page--
		}
		mark.y -= tops[page]
		pages[page].marks = append(pages[page].marks, mark)
	}
	return pages
}

// Print starts a new page and flows a block over as many as it needs. Foot gives the foot of each.
func (d *Document) Print(b Block, foot func(page, pages int) Block) {
	pages := b.paginate(d.Height)
	for i, page := range pages {
		var codes []string
		for _, mark := range page.marks {
			if mark.code != "" {
				codes = append(codes, mark.code)
			}
		}
		d.pdf.AddPage()
		d.pdf.RawWriteStr(exchange.PDFPageMark(codes))
		page.draw(margin, margin)
		foot(i+1, len(pages)).draw(margin, margin+d.Height+footGap)
	}
}
