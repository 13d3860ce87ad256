package drawing

import "slices"

// profile is half of a body's outline from fore to aft: each X is the half-width at its Y.
type profile []Point

func (f profile) fore() float64 { return f[0].Y }
func (f profile) aft() float64  { return f[len(f)-1].Y }

// along is the Y at a share of the length.
func (f profile) along(share float64) float64 { return f.fore() + (f.aft()-f.fore())*share }

func (f profile) widthAt(y float64) float64 {
	for i := 1; i < len(f); i++ {
		if a, b := f[i-1], f[i]; y <= b.Y && b.Y > a.Y {
			return between(a, b, max(y-a.Y, 0)/(b.Y-a.Y)).X
		}
	}
	return f[len(f)-1].X
}

func (f profile) cut(from, to float64) profile {
	piece := profile{{f.widthAt(from), from}}
	for _, point := range f {
		if point.Y > from && point.Y < to {
			piece = append(piece, point)
		}
	}
	return append(piece, Point{f.widthAt(to), to})
}

// rounded cuts each corner until it is a curve.
func (f profile) rounded() profile {
	for range 3 {
		next := profile{f[0]}
		for i := 1; i < len(f); i++ {
			next = append(next, between(f[i-1], f[i], 0.25), between(f[i-1], f[i], 0.75))
		}
		f = slices.Concat(next[:1], next[2:len(next)-1], f[len(f)-1:])
	}
	return f
}

// strip is the outline between two shares of the half-width, from -1 to 1, about an axis at x.
func (f profile) strip(x, from, to float64) []Point {
	points := make([]Point, 2*len(f))
	for i, point := range f {
		points[i], points[len(points)-1-i] = Point{x + point.X*to, point.Y}, Point{x + point.X*from, point.Y}
	}
	return points
}

func (f profile) outline(x float64) []Point { return f.strip(x, -1, 1) }

// capsule is a body with cut corners.
func capsule(fore, aft, halfWidth, corner float64) profile {
	return profile{{halfWidth - corner, fore}, {halfWidth, fore + corner}, {halfWidth, aft - corner}, {halfWidth - corner, aft}}
}

// bullet is a body with a pointed or round nose of that length.
func bullet(fore, aft, halfWidth, nose float64) profile {
	head := profile{{0, fore}, {halfWidth * 0.75, fore + nose*0.15}, {halfWidth, fore + nose*0.8}, {halfWidth, fore + nose}}
	return append(head.rounded(), Point{halfWidth, aft - halfWidth*0.6}, Point{halfWidth * 0.75, aft})
}

// body draws a hull about an axis at x, lit from port, with a band of livery between each two shares of its length.
func (p *pen) body(x float64, f profile, bands ...float64) {
	p.add(mark{fill: plate, solid: true}, f.outline(x))
	p.paint(coarse, shade, f.strip(x, 0.3*p.side, p.side)...)
	for pair := range slices.Chunk(bands, 2) {
		band := f.cut(f.along(pair[0]), f.along(pair[1]))
		p.paint(coarse, trim, band.outline(x)...)
		p.paint(medium, trimShade, band.strip(x, 0.3*p.side, p.side)...)
	}
	p.edge(f.outline(x))
}

// plating draws a body's frames between two shares of its length, and staggered plates between them.
func (p *pen) plating(x float64, f profile, from, to float64, frames int) {
	step := (to - from) / float64(frames)
	for i := range frames + 1 {
		y := f.along(from + step*float64(i))
		width := f.widthAt(y)
		p.seam(Point{x - width, y}, Point{x + width, y})
		if i == frames {
			return
		}
		bay := f.cut(y, f.along(from+step*float64(i+1)))
		for _, share := range []float64{-1, 1} {
			p.seam(bay.strip(x, 0, share*(0.55+0.2*float64(i%2)))[:len(bay)]...)
		}
	}
}

// deck is a raised part along the keel, with the shadow that it throws.
func (p *pen) deck(f profile, fill tone) {
	shadow := f.outline(0.9 * p.side)
	for i := range shadow {
		shadow[i].Y += 0.6
	}
	p.paint(fine, panel, shadow...)
	p.paint(coarse, fill, f.outline(0)...)
	if fill == plate {
		p.paint(medium, shade, f.strip(0, 0.45*p.side, p.side)...)
	}
	p.edge(f.outline(0))
}

// surface gives the place on a wing or ring: u runs from root to tip, and v from the leading edge to the trailing one.
type surface func(u, v float64) Point

// swept is a wing between two edges, each from root to tip, that bow forward by so much.
func swept(rootFore, tipFore, rootAft, tipAft Point, bowFore, bowAft float64) surface {
	return func(u, v float64) Point {
		bow := 4 * u * (1 - u)
		return between(between(rootFore, tipFore, u).plus(0, -bow*bowFore), between(rootAft, tipAft, u).plus(0, -bow*bowAft), v)
	}
}

// arc is a part of a ring between two bearings, with v from its outer edge to its inner one.
func arc(centre Point, outer, inner, from, to float64) surface {
	return func(u, v float64) Point { return centre.towards(from+(to-from)*u, outer+(inner-outer)*v) }
}

func (s surface) line(u0, u1, v float64) []Point {
	steps := 2 + int(26*max(u1-u0, u0-u1))
	points := make([]Point, steps+1)
	for i := range points {
		points[i] = s(u0+(u1-u0)*float64(i)/float64(steps), v)
	}
	return points
}

func (s surface) patch(u0, u1, v0, v1 float64) []Point {
	return append(s.line(u0, u1, v0), s.line(u1, u0, v1)...)
}

// lit is the tone of a flat part: the light comes from port.
func (p *pen) lit() tone {
	if p.side > 0 {
		return shade
	}
	return plate
}

// wing draws a wing with its leading edge, flaps and ribs, and a stripe of livery at a share of its span.
func (p *pen) wing(s surface, stripe float64) {
	p.add(mark{fill: p.lit(), solid: true}, s.patch(0, 1, 0, 1))
	p.paint(coarse, trim, s.patch(stripe, stripe+0.15, 0, 1)...)
	p.paint(medium, trim, s.patch(stripe+0.19, stripe+0.23, 0, 1)...)
	p.part(medium, panel, s.patch(0, 1, 0, 0.11)...)
	for i := range 3 {
		u := 0.08 + 0.28*float64(i)
		p.part(fine, panel, s.patch(u, u+0.25, 0.85, 1)...)
		p.seam(s(u+0.265, 0.11), s(u+0.265, 0.78))
	}
	p.seam(s.line(0, 1, 0.78)...)
	p.edge(s.patch(0, 1, 0, 1))
}
