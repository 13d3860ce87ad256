package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// mostToUntangle bounds the search for a tidy map, which grows with the cube of its size.
const mostToUntangle = 14

// Network sets nodes, each at least cell wide, on a grid with linked ones close together, and draws the links.
func Network(cell float32, nodes []fyne.CanvasObject, links [][2]int) *fyne.Container {
	if len(nodes) == 0 {
		return Slot()
	}
	links = slices.DeleteFunc(slices.Clone(links), func(link [2]int) bool {
		return min(link[0], link[1]) < 0 || max(link[0], link[1]) >= len(nodes)
	})
	objects := make([]fyne.CanvasObject, len(links))
	for i := range links {
		objects[i] = &canvas.Line{StrokeColor: paint(Muted), StrokeWidth: 3}
	}
	for _, node := range nodes {
		objects = append(objects, orEmpty(node))
	}
	return fitted(&network{cell: cell, count: len(nodes), links: links}, objects...)
}

type network struct {
	cell  float32
	count int
	links [][2]int
	// spots is each node's column and row, for a grid of that many columns.
	columns int
	spots   [][2]int
}

func (n *network) width(objects []fyne.CanvasObject, natural bool) float32 {
	if natural {
		return float32(n.count) * n.cell
	}
	return widest(objects[len(n.links):], false)
}

func (n *network) arrange(objects []fyne.CanvasObject, size fyne.Size, place bool) float32 {
	const gapX, gapY = 26, 18
	nodes := objects[len(n.links):]
	if columns := max(min(int((size.Width+gapX)/(n.cell+gapX)), n.count), 1); columns != n.columns {
		n.columns, n.spots = columns, untangle(n.count, columns, n.links)
	}
	used := 1
	for _, spot := range n.spots {
		used = max(used, spot[0]+1)
	}
	width := (size.Width+gapX)/float32(used) - gapX
	tops := make([]float32, n.count+2)
	for i, node := range nodes {
		row := n.spots[i][1]
		tops[row+1] = max(tops[row+1], heightAt(node, width)+gapY)
	}
	for row := 1; row < len(tops); row++ {
		tops[row] += tops[row-1]
	}
	if place {
		for i, node := range nodes {
			column, row := n.spots[i][0], n.spots[i][1]
			put(node, float32(column)*(width+gapX), tops[row], width, tops[row+1]-tops[row]-gapY)
		}
		centre := func(i int) fyne.Position { return nodes[i].Position().AddXY(width/2, nodes[i].Size().Height/2) }
		for i, link := range n.links {
			if line, ok := objects[i].(*canvas.Line); ok {
				line.Position1, line.Position2 = centre(link[0]), centre(link[1])
			}
		}
	}
	return max(tops[len(tops)-1]-gapY, 0)
}

// untangle tries each width up to most, since a narrower grid can be the tidier one.
func untangle(count, most int, links [][2]int) [][2]int {
	if count > mostToUntangle {
		return snake(count, most)[:count]
	}
	var best [][2]int
	bestCost := 0
	for columns := most; columns >= min(most, 2); columns-- {
		spots, cost := improve(snake(count, columns), count, links)
		if best == nil || cost < bestCost {
			best, bestCost = spots[:count], cost
		}
	}
	left := best[0][0]
	for _, spot := range best {
		left = min(left, spot[0])
	}
	for i := range best {
		best[i][0] -= left
	}
	return best
}

// snake fills whole rows back and forth, which is already tidy for a chain.
func snake(count, columns int) [][2]int {
	spots := make([][2]int, (count+columns-1)/columns*columns)
	for i := range spots {
		spots[i] = [2]int{i % columns, i / columns}
		if spots[i][1]%2 == 1 {
			spots[i][0] = columns - 1 - spots[i][0]
		}
	}
	return spots
}

// improve swaps spots, empty ones too, for as long as that helps.
func improve(spots [][2]int, count int, links [][2]int) ([][2]int, int) {
	cost := tangle(spots[:count], links)
	for improved := true; improved; {
		improved = false
		for a := range count {
			for b := a + 1; b < len(spots); b++ {
				spots[a], spots[b] = spots[b], spots[a]
				if swapped := tangle(spots[:count], links); swapped < cost {
					cost, improved = swapped, true
				} else {
					spots[a], spots[b] = spots[b], spots[a]
				}
			}
		}
	}
	return spots, cost
}

// tangle prices long links, and above all those that run behind another node and so seem to end there.
func tangle(spots [][2]int, links [][2]int) int {
	cost := 0
	for _, link := range links {
		a, b := spots[link[0]], spots[link[1]]
		dx, dy := b[0]-a[0], b[1]-a[1]
		cost += dx*dx + dy*dy
		if max(dx*dx, dy*dy) > 1 && slices.ContainsFunc(spots, func(c [2]int) bool {
			return c != a && c != b && (c[0]-a[0])*(c[0]-b[0]) <= 0 && (c[1]-a[1])*(c[1]-b[1]) <= 0
		}) {
			cost += 50
		}
	}
	return cost
}
