package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"drydock/data/zonemap"
)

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
	return newContainer(&network{cell: cell, count: len(nodes), links: links}, objects...)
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
		n.columns, n.spots = columns, zonemap.Spots(n.count, columns, n.links)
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
			setBounds(node, float32(column)*(width+gapX), tops[row], width, tops[row+1]-tops[row]-gapY)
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
