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
	p.pods(Point{width - 6, 96}, 24)
	p.body(0, hull)
	p.both(func() {
		p.paint(coarse, trim, hull.cut(6, 86).strip(0, 0.68, 0.84)...)
		p.vent(Point{16, 86}, 2.6, 3)
	})
	p.plating(0, hull, 0.12, 0.86, 4+p.level)
	p.plates(flank(0, hull, 0.06, 0.42))
	p.deck(0, profile{{1.5, 24}, {10, 64}, {12, 68}, {12, 88}, {9, 92}}, panel)
	p.deck(0, profile{{1.5, 40}, {6.5, 66}, {6.5, 90}}, plate)
	p.both(func() { p.ports(Point{9.3, 88}, Point{9.3, 70}) })
	p.cargo(Point{17, 79}, Point{11, 53}, 3.4, 2.4)
	p.deck(0, profile{{4, 77}, {p.grown(8, 12), 80}, {p.grown(8, 12), 85}, {5, 88}}, plate)
	p.bridge(78.5, 5)
	p.extras(Point{4, 24}, Point{8.5, 44}, Point{0, 90})
	p.sensors(Point{0, 68}, Point{width - 5, 84})
	p.turrets(Point{0, 38}, Point{width - 7, 76}, Point{0, 54}, Point{0, 22}, Point{10, 46})
}

// hauler is a cabin and an engine room at the two ends of a girder, on which the holds hang.
func hauler(p *pen) {
	width := p.vary(10, 13) + p.grown(0, 2)
	cabin := [...]profile{
		{{4, 0}, {width, 9}, {width, 19}, {5, 25}},
		profile{{0, 0}, {width * 0.8, 0}, {width * 1.2, 13}, {width * 0.8, 24}, {4, 25}}.rounded(),
		{{2, -3}, {6, 4}, {width + 4, 16}, {width + 4, 21}, {5, 25}},
	}[p.oneOf(3)]
	room := profile{{5, 71}, {width, 77}, {width + 1, 91}, {width - 1, 96}}
	reach, sweep := p.vary(29, 35)+p.grown(0, 5), p.vary(-9, 9)
	p.whiskers(Point{width - 4, 12}, 38)
	p.drives(Point{0, 96}, width-1)
	p.both(func() {
		p.radiator(swept(Point{width - 1, 77}, Point{reach, 79 + sweep}, Point{width - 1, 91}, Point{reach, 89 + sweep}, 0, 0))
		for i := range mostRating {
			p.solid(panel, box(Point{5, 67.5 - 7.6*float64(i)}, 3, 0.8)...)
		}
		for i := range min(1+p.level/2, mostRating-p.holds) {
			p.tank(Point{7.5, 29.5 + 7.6*float64(i)}, 3.7)
		}
	})
	p.truss(23, 74, 3)
	p.cargo(Point{11.5, 67.5}, Point{11.5, 29.5}, 7.3, 3.4)
	p.pods(Point{width + 5, 98}, 22)
	p.body(0, room, 0.22, 0.38)
	p.plating(0, room, 0.45, 0.85, 2)
	p.both(func() { p.vent(Point{width - 3.4, 88}, 1.6, 3.4) })
	p.body(0, cabin, 0.68, 0.82)
	p.plating(0, cabin, 0.4, 0.68, 1)
	p.bridge(3.5, 5)
	p.plates(func(share float64) Point { return Point{max(9.5, float64(min(p.holds, 1))*20), 71 - 45*share} })
	p.extras(Point{3, 66}, Point{3, 46}, Point{0, 33})
	p.sensors(Point{0, 86}, Point{reach - 5, 84 + sweep})
	p.turrets(Point{0, 19}, Point{width - 1, 78}, Point{0, 48}, Point{width, 17}, Point{0, 65})
}

// hammerhead is an armoured slab, with a broad prow and sponsons amidships.
func hammerhead(p *pen) {
	width, prow, rake := p.vary(8.5, 10.5)+p.grown(0, 2), p.vary(19, 26), p.vary(3, 11)
	head := profile{{5, 0}, {prow - 3, rake}, {prow, rake + 3}, {prow, rake + 11}, {prow - 4, rake + 13}, {width, 25}}
	if p.oneOf(3) == 0 {
		head = profile{{0, -1}, {prow * 0.7, 0}, {prow + 3, 16}, {prow, 24}, {width, 25}}.rounded()
	}
	hull := profile{{width - 2, 20}, {width - 2, 32}, {width, 35}, {width, 66}, {width + 7, 74}, {width + 7, 91}, {width + 3, 97}}
	sponson := profile{{width, 38}, {width + 8, 44}, {width + 8, p.vary(54, 60)}, {width, 65}}
	p.whiskers(Point{prow - 5, rake + 5}, 12)
	p.drives(Point{0, 97}, width+3)
	p.pods(Point{width + 10.5, 96}, 27)
	p.solid(panel, sponson.outline(0)...)
	p.body(0, hull, 0.76, 0.81)
	p.plating(0, hull, 0.1, 0.92, 4+p.level)
	p.body(0, head)
	p.both(func() {
		p.paint(coarse, trim, head.cut(head.along(0.25), head.along(0.85)).strip(0, 0.62, 0.82)...)
		p.vent(Point{width + 2, 88}, 2.2, 3.6)
		p.vent(Point{width + 4.5, 49}, 1.6, 4)
		p.ports(Point{width - 1.6, 38}, Point{width - 1.6, 62})
	})
	p.plating(0, head, 0.3, 0.85, 2)
	p.deck(0, profile{{2.5, 6}, {5.5, 10}, {5.5, 20}, {3.5, 24}, {3.5, 64}, {7, 70}, {7, 88}, {4, 93}}, plate)
	p.bridge(8.5, 4.2)
	p.vent(Point{0, 89}, 2.4, 2.6)
	p.plates(func(share float64) Point { return Point{width + 8.5, 40 + 50*share} })
	p.cargo(Point{width + 1, 68}, Point{width + 1, 33}, 4, 3.1)
	p.extras(Point{5.5, 64}, Point{5.5, 42}, Point{0, 89})
	p.sensors(Point{0, 77}, Point{prow - 6, rake + 9})
	p.turrets(Point{0, 36}, Point{width + 9, 54}, Point{0, 55}, Point{12, 18}, Point{width + 4, 80})
}

// wheel is a spindle through a ring, on spokes.
func wheel(p *pen) {
	centre, radius, thick := Point{0, p.vary(52, 60)}, p.vary(29, 34), p.vary(6, 7.5)+p.grown(0, 2)
	spokes, from := [][]float64{{90}, {55, 125}, {120}}[p.oneOf(3)], 0.0
	if p.oneOf(2) == 0 {
		from = 38 // open at the bow, like a pair of claws
	}
	width := p.vary(6, 7.5)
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
		p.solid(map[bool]tone{true: shade, false: plate}[p.side > 0], ring.patch(0, 1, 0, 1)...)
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
	p.pods(centre.towards(140, radius-3).plus(0, 14), 24)
	p.cargo(Point{width + 5, centre.Y + 14}, Point{width + 5, centre.Y - 14}, 4.2, 2.6)
	p.body(0, spindle, 0.17, 0.21, 0.92, 0.95)
	p.plating(0, spindle, 0.26, 0.86, 4+p.level)
	p.canopy(5, 9, 2.8)
	p.part(medium, panel, circle(centre, width)...)
	p.extras(Point{width * 0.7, 24}, Point{width * 0.7, 42}, Point{0, 88})
	p.sensors(centre, centre.towards(112, radius-thick/2))
	p.turrets(centre.towards(72, radius-thick/2), Point{0, 33}, centre.towards(48, radius-thick/2), Point{0, 80}, centre.towards(158, radius-thick/2))
}
