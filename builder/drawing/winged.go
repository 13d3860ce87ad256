package drawing

// families are the kinds of hull. Their order and number decide which hull every ship has, so neither may change.
var families = [...]func(*pen){dart, hauler, saucer, wedge, twin, manta, carrier, wheel}

// dart is a slender fuselage with wings swept back or forward.
func dart(p *pen) {
	width, span := p.vary(7, 8.5)+p.grown(0, 2), p.vary(36, 44)
	root, tip, chord := p.vary(36, 46), p.vary(78, 90), p.vary(8, 13)
	notch := p.vary(0, 6)
	if p.oneOf(3) == 0 {
		root, tip, notch = 60, p.vary(42, 50), -3
	}
	hull := profile{{0, 0}, {width * 0.45, 7}, {width * 0.8, 28}, {width, 52}, {width * 1.3, 66}, {width * 1.3, 88}, {width * 1.1, 94}}
	if p.oneOf(2) == 0 {
		hull = hull.rounded()
	}
	wing := swept(Point{width * 0.7, root}, Point{span, tip}, Point{width, 89}, Point{span, tip + chord}, p.vary(-5, 3), notch)
	canards, stripe := p.oneOf(2) == 0, p.vary(0.58, 0.7)
	p.whiskers(Point{3, 14}, 26)
	p.drives(Point{0, 94}, width*1.15)
	p.both(func() {
		if canards || p.level >= 4 {
			p.solid(trim, Point{4, 22}, Point{width + 9, 33}, Point{width + 9, 36.5}, Point{4, 35})
		}
		p.wing(wing, stripe)
		p.body(span, bullet(tip-p.grown(7, 14), tip+chord+3, 1.7, 6), 0, 0.3)
		p.body(width*1.05, profile{{2.2, 50}, {3.2, 54}, {3.2, 86}, {2, 91}})
		p.part(medium, dark, box(Point{width*1.05 + 0.8, 52}, 1.5, 1.2)...)
	})
	p.plates(func(share float64) Point { return wing(0.12+0.8*share, 0.02) })
	p.pods(wing(0.42, 1).plus(0, 8), 21)
	p.body(0, hull, 0.07, 0.12)
	p.plating(0, hull, 0.4, 0.95, 3+p.level)
	p.deck(profile{{2, 32}, {3.6, 40}, {4.2, 84}, {2, 92}}, plate)
	p.canopy(p.grown(17, 20), p.grown(19, 13), p.grown(3.8, 3.1))
	p.vent(Point{0, 85}, 2, 3.5)
	p.cargo(Point{width*1.05 + 1, 85}, Point{width*1.05 + 1, 57}, 3.4, 2.6)
	p.extras(wing(0.25, 0.68), wing(0.85, 0.62), Point{0, 84})
	p.sensors(Point{0, 72}, wing(0.88, 0.5))
	p.turrets(wing(0.68, 0.42), Point{0, 57}, wing(0.3, 0.3), Point{0, 43}, Point{width * 0.8, 38})
}

// manta is a curved flying wing, with horns and a tail.
func manta(p *pen) {
	span, tip, width := p.vary(44, 50), p.vary(56, 74), p.vary(10, 12)+p.grown(0, 2)
	wing := swept(Point{width * 0.5, 16}, Point{span, tip}, Point{width * 0.5, 72}, Point{span, tip + 3}, p.vary(8, 14), p.vary(6, 11))
	if p.oneOf(2) == 0 {
		wing = func(u, v float64) Point { // a crescent, whose tips reach forward
			fore := curve(Point{width * 0.5, 32}, Point{span - 12, 46}, Point{span - 8, tip - 62}, u)
			aft := curve(Point{width * 0.5, 73}, Point{span + 16, 70}, Point{span - 6, tip - 61}, u)
			return between(fore, aft, v)
		}
	}
	hull := profile{{0, 6}, {width * 0.6, 9}, {width * 1.15, 36}, {width * 1.05, 60}, {width, 78}}.rounded()
	stripe := p.vary(0.6, 0.72)
	p.whiskers(Point{4, 13}, 14)
	p.drives(Point{0, 78}, width)
	p.both(func() {
		p.solid(trim, Point{width * 0.8, 62}, Point{width + 5, 68}, Point{width + 6, p.grown(86, 96)}, Point{width * 0.8, 76})
		p.wing(wing, stripe)
	})
	p.plates(func(share float64) Point { return wing(0.14+0.7*share, 0.02) })
	p.pods(Point{27, wing(0.3, 1).Y + 9}, 21)
	p.body(0, hull, 0.86, 0.91)
	p.plating(0, hull, 0.3, 0.8, 2+p.level)
	p.deck(profile{{0, 12}, {5, 16}, {6.5, 40}, {4, 66}, {0, 76}}.rounded(), plate)
	p.canopy(15, p.grown(15, 11), 3.4)
	p.cargo(Point{width + 1, 65}, Point{width + 1, 37}, 3.8, 2.6)
	p.extras(wing(0.3, 0.7), wing(0.8, 0.65), Point{0, 69})
	p.sensors(Point{0, 56}, wing(0.76, 0.5))
	p.turrets(wing(0.5, 0.38), Point{0, 41}, wing(0.26, 0.26), Point{width * 0.6, 30}, wing(0.3, 0.62))
}

// twin is two long booms, joined by a wing that carries the cabin.
func twin(p *pen) {
	x, width, sweep := p.vary(24, 28), p.vary(5.8, 7)+p.grown(0, 1.5), p.vary(-10, 12)
	boom := profile{{0.8, 0}, {width * 0.7, 12}, {width * 0.7, 30}, {width, 37}, {width, 84}, {width * 0.7, 92}}
	if p.oneOf(2) == 0 {
		boom = profile{{0, -4}, {width * 0.55, p.vary(8, 16)}, {width * 1.25, 66}, {width * 1.1, 82}, {width * 0.75, 92}}.rounded()
	}
	nose := p.vary(20, 32) - p.grown(0, 12)
	cabin := profile{{2.5, nose}, {7, nose + 9}, {7, nose + 18}, {10, nose + 24}, {10, 80}, {8.5, 85}}
	wing := swept(Point{6, 46}, Point{x, 46 + sweep}, Point{6, 79}, Point{x, 79 + sweep/2}, 0, 2)
	fin := swept(Point{x, 58}, Point{x + width + p.vary(8, 14), p.vary(78, 90)}, Point{x, 86}, Point{x + width + 13, 95}, 0, 0)
	p.whiskers(Point{x + 1, 22}, 34)
	p.drives(Point{0, 85}, 9)
	p.both(func() {
		p.solid(panel, wing.patch(0, 1, 0, 1)...)
		p.part(medium, dark, wing.patch(0, 1, 0.12, 0.88)...)
		for v := 0.2; v < 0.85; v += 0.1 {
			p.paint(fine, panel, wing.patch(0, 1, v, v+0.02)...)
		}
		p.wing(fin, 0.68)
		if p.engines >= 4 {
			p.nozzle(Point{x, 92}, width*0.8)
		}
		p.body(x, boom, 0.1, 0.19, 0.21, 0.23)
		p.plating(x, boom, 0.3, 0.9, 3+p.level)
		p.vent(Point{x, 84}, 2.2, 3.5)
		p.ports(Point{x, 46}, Point{x, 58})
	})
	p.plates(flank(x, boom, 0.25, 0.75))
	p.body(0, cabin, 0.88, 0.93)
	p.plating(0, cabin, 0.4, 0.85, 3)
	p.canopy(nose+4, 12, 3.3)
	p.cargo(Point{(x - width + 10) / 2, 76}, Point{(x - width + 10) / 2, 47}, max((x-width-10)/2+0.6, 3.4), 2.7)
	p.extras(Point{7, 76}, Point{7, 56}, Point{0, 79})
	p.sensors(Point{0, 67}, Point{x, 74})
	p.turrets(Point{x, 36}, Point{0, 53}, Point{x, 62}, Point{x, 20}, Point{x + width + 5, 84})
}

// saucer is a disc with a forked prow or a long neck, and fins swept back from its stern.
func saucer(p *pen) {
	radius, forked, prow := p.vary(30, 34), p.oneOf(2) == 0, p.vary(10, 16)+p.grown(0, 7)
	centre, stripe := Point{0, 50}, float64(1+p.oneOf(3))
	fore, aft := centre.Y-radius, centre.Y+radius
	stern := profile{{19, aft - 16}, {19, aft - 2}, {13, aft + 5}}
	p.whiskers(centre.towards(42, radius-4), 24)
	p.drives(Point{0, aft + 5}, 13)
	span, rake := radius+p.vary(9, 14), p.vary(-2, 10)
	p.both(func() {
		p.wing(swept(centre.plus(radius-8, -4), Point{span, aft - 8 + rake}, Point{14, aft - 3}, Point{span, aft + rake}, 0, 3), 0.72)
		p.body(span, bullet(aft+rake-p.grown(20, 28), aft+rake+3, 2.2, 7), 0, 0.3)
	})
	p.pods(Point{24, aft + 4}, 26)
	p.body(0, stern)
	if forked {
		p.both(func() {
			prong := swept(Point{4.5, fore + 8}, Point{4.5, fore - prow}, Point{22, fore + 12}, Point{9, fore - prow}, 0, 0)
			p.wing(prong, 0.66)
		})
	}
	p.add(mark{fill: plate, solid: true}, circle(centre, radius))
	p.paint(coarse, shade, arc(centre, radius, 0, 20, 200).patch(0, 1, 0, 1)...)
	p.both(func() {
		rim := arc(centre, radius, radius*0.45, 0, 180)
		p.paint(coarse, trim, rim.patch(stripe/9, (stripe+1)/9, 0, 1)...)
		p.part(medium, panel, rim.patch(0.68, 1, 0, 0.2)...)
		p.seam(rim.line(0, 1, 0.2)...)
		p.seam(rim.line(0, 1, 0.66)...)
		for i := 0.0; i < 9; i++ {
			p.seam(rim(i/9, 0), rim(i/9, 1))
			for port := range min(p.level, 3) {
				p.paint(fine, dark, circle(rim((i+0.3+0.2*float64(port))/9, 0.1), 0.45)...)
			}
		}
		p.part(medium, dark, rim.patch(0.8, 0.87, 0.3, 0.58)...)
	})
	p.edge(circle(centre, radius))
	p.plates(func(share float64) Point { return centre.towards(48+75*share, radius+0.6) })
	if forked {
		p.deck(capsule(fore+1, aft+2, 5, 2.5), plate)
		p.canopy(fore+3, 9, 3)
	} else {
		neck := profile{{2, fore - prow}, {6.5, fore - prow + 8}, {6.5, fore - 1}, {5, fore + 3}, {5, aft}, {3, aft + 3}}
		p.body(0, neck, 0.17, 0.21)
		p.canopy(fore-prow+3, 9, 3)
	}
	p.vent(Point{0, aft - 5}, 2.6, 4)
	p.part(coarse, panel, circle(centre, radius*0.38)...)
	p.part(medium, plate, circle(centre, radius*0.3)...)
	p.part(medium, shade, circle(centre, 2.5)...)
	p.cargo(Point{radius*0.38 + 5, 66}, Point{radius*0.38 + 5, 39}, 3.6, 2.5)
	p.extras(centre.plus(8, -24), centre.plus(8, -8), Point{0, aft - 6})
	p.sensors(centre, centre.towards(135, radius-5))
	p.turrets(centre.towards(90, radius-6), centre.towards(42, radius-9), Point{0, 72}, centre.towards(158, radius-7), Point{0, 37})
}
