package sheet

import (
	"drydock/data/fate"
	"drydock/printing/internal/layout"
	"drydock/printing/internal/typeset"
)

type colour = typeset.Colour

// Colour only ever repeats what a word or a shape says, since many sheets are printed in grey.
var (
	ink    = colour{24, 32, 44}
	soft   = colour{88, 98, 112}
	faint  = colour{176, 185, 196}
	accent = colour{14, 98, 128}
	paper  = colour{255, 255, 255}
	alarm  = colour{178, 38, 34}

	trackColours = map[fate.TrackKey]colour{fate.Data: {48, 92, 184}, fate.Heat: {190, 88, 16}}
)

var (
	titleType   = typeset.Style{Face: typeset.Display, Size: 32, Colour: ink}
	figureType  = typeset.Style{Face: typeset.Display, Size: 14, Colour: ink}
	headingType = typeset.Style{Face: typeset.Display, Size: 9.5, Colour: accent, Tracking: 0.07}
	aspectType  = typeset.Style{Face: typeset.Italic, Size: 12.5, Colour: ink}
	nameType    = typeset.Style{Face: typeset.Bold, Size: 10, Colour: ink}
	bodyType    = typeset.Style{Size: 9, Colour: ink}
	noteType    = typeset.Style{Size: 7.5, Colour: soft}
	alarmType   = typeset.Style{Face: typeset.Bold, Size: 9, Colour: alarm}
)

var (
	hairline  = layout.Pen{Colour: faint, Weight: 0.15}
	gridPen   = layout.Pen{Colour: colour{214, 226, 234}, Weight: 0.12}
	pencilPen = layout.Pen{Colour: colour{150, 160, 172}, Weight: 0.2}
	foldPen   = layout.Pen{Colour: pencilPen.Colour, Weight: 0.2, Dash: 1.2}
	tickPen   = layout.Pen{Colour: soft, Weight: 0.2}
	zonePen   = layout.Pen{Colour: accent, Weight: 0.4, Opaque: true}
	linkPen   = layout.Pen{Colour: soft, Weight: 1.2}
	platePen  = layout.Pen{Colour: soft, Weight: 0.25}
	accentPen = layout.Pen{Colour: accent, Weight: 0.3}
	alarmPen  = layout.Pen{Colour: alarm, Weight: 0.45}
	markPen   = layout.Pen{Colour: ink, Weight: 0.55}
	solidPen  = layout.Pen{Colour: accent, Weight: 0.2, Solid: true}
)

const (
	sectionGap = 3.6
	columnGap  = 6.0
	// headingHeight is what a section's heading adds to its body.
	headingHeight = 5.5
	// shortBlock is the tallest entry that is moved to the next page rather than split.
	shortBlock = 45
	dot        = "  ·  "
)
