package drawing

// canopy is a cockpit's glass.
func (p *pen) canopy(y, length, halfWidth float64) {
	f := profile{{0, y}, {halfWidth * 0.8, y + length*0.12}, {halfWidth * 1.1, y + length*0.7}, {halfWidth * 0.6, y + length}}.rounded()
	p.part(coarse, glass, f.outline(0)...)
	p.paint(fine, plate, f.cut(f.along(0.16), f.along(0.5)).strip(0, -0.6, -0.3)...)
	for _, share := range []float64{0.6, 0.82} {
		frame := f.along(share)
		p.seam(Point{-f.widthAt(frame), frame}, Point{f.widthAt(frame), frame})
	}
}

// bridge is a bow of windows.
func (p *pen) bridge(y, halfWidth float64) {
	windows := arc(Point{0, y + halfWidth*1.2}, halfWidth*1.2, halfWidth*1.2-2.2, -56, 56)
	p.part(coarse, glass, windows.patch(0, 1, 0, 1)...)
	for i := 1.0; i < 5; i++ {
		p.seam(windows(i/5, 0), windows(i/5, 1))
	}
}

// ports is a row of windows, longer on a larger ship.
func (p *pen) ports(from, to Point) {
	for i := range 2 + p.level {
		p.paint(fine, dark, box(between(from, to, float64(i)/6), 0.4, 0.6)...)
	}
}

func (p *pen) vent(centre Point, halfWidth, halfLength float64) {
	p.part(medium, dark, box(centre, halfWidth, halfLength)...)
	for y := 1 - halfLength; y < halfLength-0.5; y += 1.3 {
		p.paint(fine, panel, box(centre.plus(0, y), halfWidth-0.45, 0.25)...)
	}
}

// truss is an open girder along the keel.
func (p *pen) truss(fore, aft, halfWidth float64) {
	p.solid(dark, box(Point{0, (fore + aft) / 2}, halfWidth, (aft-fore)/2)...)
	for y := fore; y+2*halfWidth <= aft; y += 2 * halfWidth {
		p.both(func() { p.paint(fine, shade, bar(Point{-halfWidth, y}, Point{halfWidth, y + 2*halfWidth}, 0.3)...) })
	}
	p.both(func() { p.part(medium, plate, bar(Point{halfWidth, fore}, Point{halfWidth, aft}, 0.7)...) })
}

// radiator is a dark fin of cooling panels.
func (p *pen) radiator(s surface) {
	p.solid(panel, s.patch(0, 1, 0, 1)...)
	for i := range 5 {
		u := 0.04 + 0.19*float64(i)
		p.paint(medium, dark, s.patch(u, u+0.15, 0.1, 0.46)...)
		p.paint(medium, dark, s.patch(u, u+0.15, 0.54, 0.9)...)
	}
	p.part(coarse, trim, s.patch(0.96, 1.06, -0.06, 1.06)...)
}

func (p *pen) tank(x, fore, aft float64) {
	shell := profile{{0, fore}, {5.5, fore}, {5.5, fore + 6}, {5.5, aft - 6}, {5.5, aft}, {0, aft}}.rounded()
	p.body(x, shell)
	for y := fore + 5; y < aft-3; y += 7.6 {
		p.part(medium, panel, shell.cut(y, y+1.2).outline(x)...)
	}
}

// contact is a blip between brackets, the same for every ship.
func (p *pen) contact() {
	for bearing := 0.0; bearing < 360; bearing += 90 {
		p.solid(panel, arc(Point{}, 50, 42, bearing+16, bearing+74).patch(0, 1, 0, 1)...)
	}
	p.solid(shade, Point{0, -24}, Point{24, 0}, Point{0, 24}, Point{-24, 0})
	p.part(coarse, dark, circle(Point{}, 6)...)
}
