package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/data/fate"
)

// Colour is a colour by name, so that it follows the theme.
type Colour = fyne.ThemeColorName

// The colours. Surface lies on Ground, and Raised on Surface.
const (
	Ground         = theme.ColorNameBackground
	Surface Colour = "drydock.surface"
	Raised         = theme.ColorNameButton
	Line           = theme.ColorNameSeparator
	Ink            = theme.ColorNameForeground
	Muted          = theme.ColorNamePlaceHolder
	Accent         = theme.ColorNamePrimary
	Good           = theme.ColorNameSuccess
	Warn           = theme.ColorNameWarning
	Bad            = theme.ColorNameError

	onFill        = theme.ColorNameForegroundOnPrimary
	scrim  Colour = "drydock.scrim"
)

var sideColours = []Colour{"side.blue", "side.red", "side.green", "side.violet", "side.teal", "side.pink"}

// palette holds each colour as RGBA: dark, then light.
var palette = map[Colour][2]uint32{
	Ground:  {0x0d131fff, 0xedeae2ff},
	Surface: {0x172032ff, 0xfdfcf9ff},
	Raised:  {0x26324bff, 0xded9caff},
	Line:    {0x33415fff, 0xcdc7b8ff},
	Ink:     {0xe9eef7ff, 0x1b2333ff},
	Muted:   {0x9aa7beff, 0x5c6474ff},
	Accent:  {0xf4ad42ff, 0xa85400ff},
	Good:    {0x62d196ff, 0x17753fff},
	Warn:    {0xf0cf65ff, 0x856400ff},
	Bad:     {0xff7f78ff, 0xbe2a24ff},
	onFill:  {0x10151fff, 0xffffffff},
	scrim:   {0x04070dc0, 0x1b233380},

	theme.ColorNameInputBackground:     {0x0f1624ff, 0xffffffff},
	theme.ColorNameInputBorder:         {0x3a496aff, 0xbdb6a5ff},
	theme.ColorNameOverlayBackground:   {0x172032ff, 0xfdfcf9ff},
	theme.ColorNameMenuBackground:      {0x1e293fff, 0xffffffff},
	theme.ColorNameHeaderBackground:    {0x172032ff, 0xfdfcf9ff},
	theme.ColorNameDisabled:            {0x6b7891ff, 0x8d909aff},
	theme.ColorNameDisabledButton:      {0x1b2539ff, 0xefece4ff},
	theme.ColorNameHover:               {0xffffff14, 0x1b233312},
	theme.ColorNameFocus:               {0xf4ad4240, 0xa8540030},
	theme.ColorNameSelection:           {0xf4ad4238, 0xa8540028},
	theme.ColorNameHyperlink:           {0xf4ad42ff, 0xa85400ff},
	theme.ColorNameScrollBar:           {0x9aa7be90, 0x5c647490},
	theme.ColorNameScrollBarBackground: {0x00000000, 0x00000000},
	theme.ColorNameShadow:              {0x00000058, 0x1b233326},

	"track.data": {0x55d0e6ff, 0x08728aff},
	"track.heat": {0xff9760ff, 0xbc4a0cff},
	"track.hull": {0xb9a7ffff, 0x5f45bdff},
	"track.1":    {0x7fe3a8ff, 0x1c7345ff},
	"track.2":    {0xf59bd0ff, 0xa82a78ff},
	"track.3":    {0xe3d66bff, 0x75660aff},
	"track.4":    {0x82b1ffff, 0x2257b8ff},
	"track.5":    {0xd2b79cff, 0x7a5533ff},

	"side.blue":   {0x66aeffff, 0x1a62bdff},
	"side.red":    {0xff7f8eff, 0xbd2440ff},
	"side.green":  {0x86d66bff, 0x33761aff},
	"side.violet": {0xcf96ffff, 0x8035bdff},
	"side.teal":   {0x4fd6c4ff, 0x07756aff},
	"side.pink":   {0xff9fd8ff, 0xad2b7dff},
}

// SideColour is the colour of the side in that place, and Muted for -1.
func SideColour(place int) Colour {
	if place < 0 {
		return Muted
	}
	return sideColours[place%len(sideColours)]
}

// builtInTrackColour is the colour of a stress track that a rule set has without house rules.
func builtInTrackColour(key fate.TrackKey) Colour {
	if name := Colour("track." + string(key)); palette[name] != [2]uint32{} {
		return name
	}
	return "track.hull"
}

var addedTrackColours = []Colour{"track.1", "track.2", "track.3", "track.4", "track.5"}

// ColourOfTrack is the colour of a stress track. Those that house rules add have colours of their own.
func ColourOfTrack(track fate.Track) Colour {
	if track.Added > 0 {
		return addedTrackColours[(track.Added-1)%len(addedTrackColours)]
	}
	return builtInTrackColour(track.Key)
}

// OutcomeColour is the colour of a roll's outcome.
func OutcomeColour(outcome fate.Outcome) Colour {
	switch outcome {
	case fate.Fail:
		return Bad
	case fate.Success:
		return Good
	case fate.Style:
		return Accent
	default:
		return Muted
	}
}

// paint resolves a colour, of which "" is none.
func paint(name Colour) color.Color {
	if name == "" {
		return color.Transparent
	}
	return theme.Color(name)
}

// wash is a faint tint of a colour.
func wash(name Colour) color.Color {
	tint, _ := color.NRGBAModel.Convert(theme.Color(name)).(color.NRGBA)
	tint.A = 0x2a
	return tint
}
