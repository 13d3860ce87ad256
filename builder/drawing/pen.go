package drawing

import (
	"math"
	"math/rand/v2"
)

// rank says how small a drawing may be and still have a mark.
type rank int

const (
	coarse rank = iota
	medium
	fine
)

// mark is a shape in the ship's own measure: X from the keel, Y from the nose, and about 100 to the stern.
type mark struct {
	points []Point
	fill   tone
	// weight is the line's, 1 for a part's edge and 0 for none.
	weight float64
	rank   rank
	// solid marks make up the silhouette.
	solid bool
}

const seamWeight = 0.55

// pen gathers a ship's marks, the lowest first.
type pen struct {
	Design
	marks  []mark
	finest rank
	// side is -1 while the port half of a pair is drawn.
	side float64
	// chance is for hulls alone, which must ask the same of it whatever the ship carries: else a purchase would change the hull.
	chance *rand.Rand
}

func (d Design) sketch(finest rank) []mark {
	p := &pen{Design: d, finest: finest, side: 1, chance: rand.New(rand.NewPCG(d.seed, 2))}
	if d.level == 0 {
		p.contact()
	} else {
		families[d.family()](p)
	}
	return p.marks
}

func (p *pen) vary(least, most float64) float64 { return least + (most-least)*p.chance.Float64() }

func (p *pen) oneOf(count int) int { return p.chance.IntN(count) }

// grown goes from small at level 1 to large at level 5.
func (p *pen) grown(small, large float64) float64 {
	return small + (large-small)*float64(p.level-1)/(mostLevel-1)
}

// both draws to starboard, and again in the mirror.
func (p *pen) both(draw func()) {
	p.side = -1
	draw()
	p.side = 1
	draw()
}

// at draws once on the keel, and as a pair off it.
func (p *pen) at(site Point, draw func()) {
	if site.X == 0 {
		draw()
	} else {
		p.both(draw)
	}
}

func (p *pen) add(m mark, points []Point) {
	if m.rank > p.finest {
		return
	}
	m.points = make([]Point, len(points))
	for i, point := range points {
		m.points[i] = Point{point.X * p.side, point.Y}
	}
	p.marks = append(p.marks, m)
}

// solid is a part of the silhouette.
func (p *pen) solid(fill tone, points ...Point) {
	p.add(mark{fill: fill, weight: 1, solid: true}, points)
}

// part lies on top of another.
func (p *pen) part(r rank, fill tone, points ...Point) {
	p.add(mark{fill: fill, weight: 1 - 0.225*float64(r), rank: r}, points)
}

// paint has no edge.
func (p *pen) paint(r rank, fill tone, points ...Point) { p.add(mark{fill: fill, rank: r}, points) }

func (p *pen) seam(points ...Point) { p.add(mark{weight: seamWeight, rank: fine}, points) }

// edge draws a part's line again, over what was painted on it.
func (p *pen) edge(points []Point) {
	p.add(mark{weight: 1}, append(points[:len(points):len(points)], points[0]))
}

func between(a, b Point, t float64) Point { return Point{a.X + (b.X-a.X)*t, a.Y + (b.Y-a.Y)*t} }

// curve runs from a to b, drawn towards a point between them.
func curve(a, towards, b Point, t float64) Point {
	return between(between(a, towards, t), between(towards, b, t), t)
}

func (a Point) plus(x, y float64) Point { return Point{a.X + x, a.Y + y} }

// towards goes from a by a bearing in degrees, clockwise from the nose.
func (a Point) towards(bearing, distance float64) Point {
	sin, cos := math.Sincos(bearing * math.Pi / 180)
	return a.plus(sin*distance, -cos*distance)
}

func box(centre Point, halfWidth, halfLength float64) []Point {
	return []Point{
		centre.plus(-halfWidth, -halfLength), centre.plus(halfWidth, -halfLength),
		centre.plus(halfWidth, halfLength), centre.plus(-halfWidth, halfLength),
	}
}

// bar is a strip from a to b.
func bar(a, b Point, halfWidth float64) []Point {
	scale := halfWidth / math.Hypot(b.X-a.X, b.Y-a.Y)
	x, y := (a.Y-b.Y)*scale, (b.X-a.X)*scale
	return []Point{a.plus(x, y), b.plus(x, y), b.plus(-x, -y), a.plus(-x, -y)}
}

func circle(centre Point, radius float64) []Point {
	points := make([]Point, 12+4*int(radius))
	for i := range points {
		points[i] = centre.towards(360*float64(i)/float64(len(points)), radius)
	}
	return points
}
