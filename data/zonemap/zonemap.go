// Package zonemap lays out zones on a grid, so that a map looks alike on screen and on paper.
package zonemap

import "slices"

// mostToUntangle bounds the search for a tidy map, which grows with the cube of its size.
const mostToUntangle = 14

// Spots gives each of count zones a column and a row, with linked ones close together. Links count from 0.
// It tries each width up to most columns, since a narrower grid can be the tidier one.
func Spots(count, most int, links [][2]int) [][2]int {
	if count < 1 {
		return nil
	}
	most = min(max(most, 1), count)
	links = slices.DeleteFunc(slices.Clone(links), func(link [2]int) bool {
		return min(link[0], link[1]) < 0 || max(link[0], link[1]) >= count
	})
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
