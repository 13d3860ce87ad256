package drawing

// The parts that a design buys. A hull says where they go; none of them asks anything of chance.

// drives draws the main engines across a stern. From the fourth engine on, two are outboard: see pods.
func (p *pen) drives(stern Point, halfWidth float64) {
	count := p.engines
	if count >= 4 {
		count -= 2
	}
	if count == 0 { // cold thrusters, so that it has a stern all the same
		p.both(func() { p.bell(stern.plus(halfWidth*0.5, 0), min(halfWidth*0.36, 4)) })
		return
	}
	radius := min(halfWidth/float64(count), 6.5)
	for i := range count {
		p.nozzle(stern.plus(radius*float64(2*i+1-count), 0), radius*0.94)
	}
}

// pods draws the outboard engines, whose nozzles are at stern.
func (p *pen) pods(stern Point, length float64) {
	if p.engines < 4 {
		return
	}
	p.both(func() {
		p.nozzle(stern, 3.5)
		f := bullet(stern.Y-length, stern.Y, 4, 7)
		p.body(stern.X, f, 0.36, 0.48)
		p.part(medium, dark, f.cut(f.fore(), f.fore()+2.6).outline(stern.X)...)
		p.vent(stern.plus(0, -length*0.27), 1.7, length*0.14)
	})
}

func (p *pen) nozzle(at Point, radius float64) {
	mouth, length := mouthOf(at, radius), 11+0.6*float64(p.engines)
	plume := func(width, length float64) []Point {
		return profile{{width, mouth - 0.5}, {width * 1.1, mouth + length*0.25}, {width * 0.4, mouth + length*0.7}, {0, mouth + length}}.rounded().outline(at.X)
	}
	p.paint(coarse, flame, plume(radius*0.82, length)...)
	p.paint(coarse, flameCore, plume(radius*0.45, length*0.58)...)
	p.bell(at, radius)
}

func mouthOf(at Point, radius float64) float64 { return at.Y + 3 + radius*0.6 }

func (p *pen) bell(at Point, radius float64) {
	mouth := mouthOf(at, radius)
	bell := profile{{radius * 0.6, at.Y - 3}, {radius * 0.6, at.Y + 1}, {radius * 0.88, at.Y + 2.6}, {radius, mouth}}
	p.solid(dark, bell.outline(at.X)...)
	p.paint(fine, panel, bell.cut(at.Y+1, mouth).strip(at.X, -0.6*p.side, -0.3*p.side)...)
	p.part(medium, panel, box(Point{at.X, mouth - 0.4}, radius, 0.55)...)
}

// cargo draws a pair of holds for each point, in a row from first to last, of which the last is the sixth.
func (p *pen) cargo(first, last Point, halfWidth, halfLength float64) {
	p.both(func() {
		for i := range p.holds {
			centre, fill := between(first, last, float64(i)/(mostRating-1)), crate
			if (i+int(p.side+1)/2)%3 == 2 {
				fill = trim
			}
			p.solid(fill, capsule(centre.Y-halfLength, centre.Y+halfLength, halfWidth, 0.5).outline(centre.X)...)
			ribs := max(int(halfWidth/0.8), 3)
			for rib := 1; rib < ribs; rib++ {
				x := halfWidth * (2*float64(rib)/float64(ribs) - 1)
				p.seam(centre.plus(x, 0.8-halfLength), centre.plus(x, halfLength-0.8))
			}
		}
	})
}

// turrets draws each weapon at its site: a heavier one is larger, with more and longer barrels.
func (p *pen) turrets(sites ...Point) {
	for i, weight := range p.weapons() {
		site, radius := sites[i], 2.6+0.33*float64(weight)
		barrels, reach := (weight+2)/2, radius+3.5+1.2*float64(weight)
		p.at(site, func() {
			p.solid(dark, circle(site, radius*1.12)...)
			for barrel := range min(barrels, 3) {
				x := 0.85 * float64(2*barrel+1-min(barrels, 3))
				p.add(mark{fill: dark, weight: 0.7}, bar(site.plus(x, 0), site.plus(x, -reach), 0.45))
				p.part(fine, panel, box(site.plus(x, 0.9-reach), 0.65, 0.9)...)
			}
			house := profile{{radius * 0.6, site.Y - radius}, {radius * 0.9, site.Y - radius*0.2}, {radius * 0.9, site.Y + radius*0.5}, {radius * 0.5, site.Y + radius*0.9}}
			p.part(medium, plate, house.outline(site.X)...)
			p.part(fine, trim, box(site.plus(0, radius*0.25), radius*0.42, radius*0.28)...)
		})
	}
}

// sensors draws the main dish, which grows with the rating, and from 4 a lesser pair.
func (p *pen) sensors(main, lesser Point) {
	if p.dishes >= 4 {
		p.both(func() { p.dish(lesser, 0.6*float64(p.dishes)) })
	}
	if p.dishes > 0 {
		p.dish(main, 3+0.7*float64(p.dishes))
	}
}

func (p *pen) dish(centre Point, radius float64) {
	p.solid(plate, circle(centre, radius)...)
	p.part(medium, panel, circle(centre, radius*0.8)...)
	p.paint(fine, shade, circle(centre.plus(radius*0.13*p.side, radius*0.13), radius*0.56)...)
	for bearing := 0.0; bearing < 360; bearing += 120 {
		p.seam(centre, centre.towards(bearing, radius*0.8))
	}
	p.part(coarse, glass, circle(centre, radius*0.22)...)
}

// whiskers draws an aerial for each point of electronic warfare, fanning out from a root about a bearing.
func (p *pen) whiskers(root Point, bearing float64) {
	p.both(func() {
		for i := range p.aerials {
			foot, length := root.plus(1.1*float64(i), 1.9*float64(i)), 15-1.3*float64(i)
			tip := foot.towards(bearing*0.6, length)
			p.part(medium, shade, bar(foot, tip, 0.38)...)
			p.part(medium, trim, bar(between(foot, tip, 0.72), between(foot, tip, 0.9), 0.6)...)
		}
	})
}

// plates draws a pair of armour plates for each point, along an edge, standing out from it.
func (p *pen) plates(edge func(share float64) Point) {
	p.both(func() {
		for i := range p.armour {
			from, to := edge((float64(i)+0.05)/mostPlates), edge((float64(i)+0.95)/mostPlates)
			p.solid(panel, bar(from, to, 1.7)...)
			for _, share := range []float64{0.2, 0.8} {
				p.paint(fine, ink, circle(between(from, to, share), 0.32)...)
			}
		}
	})
}

// flank is a body's edge between two shares of its length, for plates.
func flank(x float64, f profile, from, to float64) func(float64) Point {
	return func(share float64) Point {
		y := f.along(from + (to-from)*share)
		return Point{x + f.widthAt(y), y}
	}
}

// extras draws a pair of domes for each fitting, in a row, and a shuttle at its berth.
func (p *pen) extras(first, last, berth Point) {
	p.both(func() {
		for i := range p.fittings {
			centre := between(first, last, float64(i)/(mostRating-1))
			p.solid(dark, circle(centre, 1.7)...)
			p.paint(coarse, glass, circle(centre, 1)...)
		}
	})
	if p.shuttle {
		hull := profile{{0.7, berth.Y - 5}, {1.9, berth.Y - 2.5}, {1.9, berth.Y}, {4, berth.Y + 3}, {4, berth.Y + 4}, {1.4, berth.Y + 4.4}}
		p.solid(trim, hull.outline(berth.X)...)
		p.part(medium, plate, bullet(berth.Y-5, berth.Y+4.8, 1.7, 3).outline(berth.X)...)
		p.part(fine, glass, box(berth.plus(0, -2.2), 0.9, 0.7)...)
	}
}
