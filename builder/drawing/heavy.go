package drawing

// wedge is a dagger of stepped decks, with the bridge on a tower aft.
func wedge(p *pen) {
	width, blunt, waist := p.vary(25, 31)+p.grown(0, 3), p.vary(0.6, 5), p.vary(40, 58)
	edge := func(y float64) float64 { return blunt + (width-blunt)*y/82 }
	hull := profile{{blunt, 0}, {edge(waist), waist}, {edge(waist) - 4, waist + 2}, {edge(waist+9) - 4, waist + 9}, {edge(waist + 10), waist + 10}, {width, 82}, {width - 5, 90}, {14, 95}}
	if p.oneOf(2) == 0 {
		hull = profile{{blunt, 0}, {blunt + 7, 16}, {edge(waist) - 3, waist}, {edge(waist) + 4, waist + 7}, {width, 80}, {width, 88}, {14, 95}}
	}
	p.whiskers(Point{hull.widthAt(20) - 3, 20}, 30)
	p.drives(Point{0, 95}, 14)
	tip := Point{width + p.vary(9, 14), p.vary(84, 96)}
	p.both(func() {
		p.wing(swept(Point{hull.widthAt(62) - 3, 62}, tip, Point{width - 8, 88}, tip.plus(0, 7), -2, 2), 0.7)
	})
	p.pods(Point{width - 6, 96}, 24)
	p.body(0, hull)
	p.both(func() {
		p.paint(coarse, trim, hull.cut(6, 86).strip(0, 0.68, 0.84)...)
		p.vent(Point{16, 86}, 2.6, 3)
	})
	p.plating(0, hull, 0.12, 0.86, 4+p.level)
	p.plates(flank(0, hull, 0.06, 0.42))
	p.deck(profile{{1.5, 24}, {10, 64}, {12, 68}, {12, 88}, {9, 92}}, panel)
	p.deck(profile{{1.5, 40}, {6.5, 66}, {6.5, 90}}, plate)
	p.both(func() { p.ports(Point{9.3, 88}, Point{9.3, 70}) })
	p.cargo(Point{17, 79}, Point{11, 53}, 3.4, 2.4)
	p.deck(profile{{4, 77}, {p.grown(8, 12), 80}, {p.grown(8, 12), 85}, {5, 88}}, plate)
	p.bridge(78.5, 5)
	p.extras(Point{4, 24}, Point{8.5, 44}, Point{0, 90})
	p.sensors(Point{0, 68}, Point{width - 5, 84})
	p.turrets(Point{0, 38}, Point{width - 7, 76}, Point{0, 54}, Point{0, 22}, Point{10, 46})
}

// hauler is a cabin and an engine room at the two ends of a girder, on which the holds hang.
func hauler(p *pen) {
	width := p.vary(10, 13) + p.grown(0, 2)
	cabin := [...]profile{
		{{4, 0}, {7, 4}, {7, 10}, {width + 8, 14}, {width + 8, 23}, {width + 6, 25}},
		{{width - 3, 0}, {width - 1, 8}, {width + 7, 12}, {width + 9, 25}},
		{{2, -4}, {7, 4}, {width + 11, 20}, {width + 11, 25}},
	}[p.oneOf(3)]
	room := profile{{5, 71}, {width, 77}, {width + 1, 91}, {width - 1, 96}}
	reach, sweep := p.vary(33, 39)+p.grown(0, 5), p.vary(-9, 9)
	p.whiskers(Point{8, 13}, 14)
	p.drives(Point{0, 96}, width-1)
	p.both(func() {
		p.radiator(swept(Point{width - 1, 77}, Point{reach, 79 + sweep}, Point{width - 1, 91}, Point{reach, 89 + sweep}, 0, 0))
		for y := 29.5; y < 70; y += 7.6 {
			p.solid(panel, box(Point{10, y}, 9, 0.8)...)
		}
		p.solid(panel, bar(Point{19, 24}, Point{19, 73}, 1)...)
		p.solid(panel, bar(Point{19, 72.5}, Point{width - 2, 78}, 1)...)
		if free := mostRating - p.holds; free > 1 { // a tank fills the berths that no hold has
			p.tank(11, 27, 24.5+7.6*float64(free))
		}
	})
	p.truss(23, 74, 3)
	p.cargo(Point{12.5, 67.5}, Point{12.5, 29.5}, 8.5, 3.4)
	p.pods(Point{width + 5, 98}, 22)
	p.body(0, room, 0.22, 0.38)
	p.plating(0, room, 0.45, 0.85, 2)
	p.both(func() { p.vent(Point{width - 3.4, 88}, 1.6, 3.4) })
	p.body(0, cabin, 0.68, 0.82)
	p.plating(0, cabin, 0.45, 0.68, 1)
	p.deck(capsule(11, 24, 4, 1.5), plate)
	p.bridge(3.5, 5)
	p.plates(func(share float64) Point { return Point{width + (reach-width)*share, 77 + (2+sweep)*share} })
	p.extras(Point{3, 66}, Point{3, 46}, Point{0, 33})
	p.sensors(Point{0, 86}, Point{reach - 5, 84 + sweep})
	p.turrets(Point{width + 1, 20}, Point{width - 1, 80}, Point{0, 48}, Point{0, 31}, Point{0, 65})
}

// carrier is an armoured slab with a split prow, and a hangar on struts to each side.
func carrier(p *pen) {
	width, taper, jaw := p.vary(12.5, 14.5)+p.grown(0, 1.5), p.vary(2, 6), p.vary(9, 16)
	x, fore, aft := width+p.vary(13, 17), p.vary(30, 44)-p.grown(0, 8), p.vary(74, 82)
	hull := profile{{width - taper, jaw}, {width, jaw + 14}, {width, 64}, {width + 4, 70}, {width + 4, 92}, {width + 1, 97}}
	hangar := profile{{2, fore}, {6, fore + p.vary(5, 14)}, {6, aft - 3}, {4.5, aft}}
	rake := p.vary(-8, 4)
	p.whiskers(Point{width - 3, jaw + 8}, 28)
	p.drives(Point{0, 97}, width+1)
	p.both(func() {
		for _, y := range []float64{fore + 18, aft - 11} {
			p.solid(panel, bar(Point{width - 2, y + rake}, Point{x, y}, 3.2)...)
			p.part(medium, dark, bar(Point{width - 2, y + rake}, Point{x, y}, 1.3)...)
		}
		if p.engines >= 4 {
			p.nozzle(Point{x, aft}, 4.4)
		}
		p.body(x, hangar, 0.2, 0.32)
		p.plating(x, hangar, 0.36, 0.92, 2+p.level)
		p.part(medium, dark, hangar.cut(hangar.along(0.38), aft-2).strip(x, -0.3, 0.3)...)
		for y := hangar.along(0.38) + 2; y < aft-3; y += 3.4 {
			p.paint(fine, plate, box(Point{x, y}, 0.3, 0.9)...)
		}
	})
	p.solid(dark, box(Point{0, jaw}, 4, jaw*0.35)...)
	p.both(func() {
		p.wing(swept(Point{3, jaw + 6}, Point{3, 0}, Point{width - taper + 1.5, jaw + 6}, Point{5.5, 0}, 0, 0), 0.6)
	})
	p.body(0, hull, 0.06, 0.11, 0.72, 0.77)
	p.plating(0, hull, 0.16, 0.92, 4+p.level)
	p.both(func() {
		p.vent(Point{width - 0.5, 88}, 2.2, 3.6)
		p.ports(Point{width - 1.8, 32}, Point{width - 1.8, 56})
	})
	p.deck(profile{{3, jaw + 11}, {4.5, jaw + 14}, {4.5, 58}, {7.5, 63}, {7.5, 88}, {5, 93}}, plate)
	p.bridge(62, 5)
	p.vent(Point{0, 88}, 2.6, 3)
	p.plates(flank(x, hangar, 0.3, 0.92))
	p.cargo(Point{width + 1, 64}, Point{width + 1, 31}, 4.4, 3)
	p.extras(Point{6.5, 56}, Point{6.5, 34}, Point{0, 88})
	p.sensors(Point{0, 76}, Point{x, aft - 6})
	p.turrets(Point{0, 35}, Point{x, fore + 17}, Point{0, 52}, Point{width - 3, jaw + 12}, Point{width + 2, 78})
}

// wheel is a spindle through a ring, on spokes.
func wheel(p *pen) {
	centre, radius, thick := Point{0, p.vary(52, 56)}, p.vary(33, 38), p.vary(7.5, 9)+p.grown(0, 2)
	spokes, from := [][]float64{{90}, {55, 125}, {120}}[p.oneOf(3)], 0.0
	if p.oneOf(2) == 0 {
		from = 38 // open at the bow, like a pair of claws
	}
	width := p.vary(7, 8.5)
	spindle := profile{{0, 0}, {width * 0.7, 5}, {width, 16}, {width * 0.7, 22}, {width * 0.7, centre.Y - 14}, {width + 3, centre.Y - 8}, {width + 3, centre.Y + 8},
		{width * 0.8, centre.Y + 14}, {width * 0.8, 82}, {width + 3, 87}, {width + 3, 96}}
	p.whiskers(Point{3, 9}, 30)
	p.drives(Point{0, 96}, width+3)
	p.both(func() {
		for _, bearing := range spokes {
			p.solid(panel, bar(centre, centre.towards(bearing, radius-2), 2.2)...)
			p.part(fine, dark, bar(centre, centre.towards(bearing, radius-2), 0.6)...)
		}
		ring := arc(centre, radius, radius-thick, from, 180)
		p.solid(p.lit(), ring.patch(0, 1, 0, 1)...)
		p.part(medium, panel, ring.patch(0, 1, 0.76, 1)...)
		for i := 0.0; i < 12; i++ {
			p.seam(ring(i/12, 0), ring(i/12, 0.76))
			p.part(fine, glass, ring.patch((i+0.3)/12, (i+0.7)/12, 0.3, 0.48)...)
		}
		p.solid(trim, ring.patch(0, 0.09, -0.1, 1.1)...)
		for _, bearing := range spokes {
			p.solid(trim, arc(centre, radius+1.2, radius-thick-1.2, bearing-8, bearing+8).patch(0, 1, 0, 1)...)
		}
	})
	p.plates(func(share float64) Point { return centre.towards(50+80*share, radius+1.5) })
	p.pods(centre.towards(143, radius-3).plus(0, 15), 24)
	p.cargo(Point{width + 5, centre.Y + 14}, Point{width + 5, centre.Y - 14}, 4.2, 2.6)
	p.body(0, spindle, 0.17, 0.21, 0.92, 0.95)
	p.plating(0, spindle, 0.26, 0.86, 4+p.level)
	p.canopy(5, 9, 2.8)
	p.part(medium, panel, circle(centre, width)...)
	p.extras(Point{width * 0.7, 24}, Point{width * 0.7, 42}, Point{0, 88})
	p.sensors(centre, centre.towards(112, radius-thick/2))
	p.turrets(centre.towards(72, radius-thick/2), Point{0, 33}, centre.towards(48, radius-thick/2), Point{0, 80}, centre.towards(158, radius-thick/2))
}
