package houses

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/window/slicesx"
	"drydock/app/window/widgets"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

func (c *controls) tracks() fyne.CanvasObject {
	set, added := c.set(), 0
	cards := widgets.Grid(widgets.Gap, widgets.Scaled(300))
	for _, spec := range set.Tracks {
		look := fate.Track{Key: spec.Key}
		if spec.Added {
			added++
			look.Added = added
		}
		cards.Add(c.track(spec, widgets.ColourOfTrack(look)))
	}
	addTrack := func(r *ship.HouseRules, label string) *ship.HouseTrack {
		track := trackIn(r, freeKey(label, func(key fate.TrackKey) bool { return c.set().Track(key) != nil || key == fate.Physical }))
		track.Label = label
		return track
	}
	var shields fyne.CanvasObject
	if set.ShieldOf(fate.Hull) == "" {
		shields = widgets.NewButton("Shields", func() {
			c.reshape(func(r *ship.HouseRules) { addTrack(r, "Shields").Before = fate.Hull })
		}).Named("Add shields").WithIcon(theme.ContentAddIcon()).As(widgets.Chosen)
	}
	add := c.newcomer(ship.TracksPart, "Another track, such as Fuel", "Add the track", func(r *ship.HouseRules, label string) { addTrack(r, label) })
	return widgets.Panel(heading("Stress tracks", "A stunt can lengthen any of them"), cards, widgets.Row(widgets.Gap, shields, widgets.Grow(add)))
}

func (c *controls) track(spec ship.TrackSpec, colour widgets.Colour) fyne.CanvasObject {
	key, usual := spec.Key, string(spec.Key)
	var remove, guards, counts fyne.CanvasObject
	if spec.Added {
		remove = c.remover(usual, func(r *ship.HouseRules) {
			r.Tracks = slices.DeleteFunc(r.Tracks, func(e ship.HouseTrack) bool { return e.Key == key })
		})
	} else {
		usual = key.Label()
	}
	if spec.Added || spec.Before != "" {
		guards = c.guards(key, usual)
	}
	if spec.Before == "" {
		counts = c.counts(spec, usual)
	}
	name := c.field(usual, spec.Label, func(r *ship.HouseRules, text string) { trackIn(r, key).Label = text })
	length := c.stepper(widgets.Stepper{Name: usual, Value: spec.Length}, func(r *ship.HouseRules, n int) { trackIn(r, key).Length = &n })
	boxes := following(&c.redraws, func() fyne.CanvasObject {
		return widgets.Gauge(colour, widgets.Scaled(13), make([]bool, min(max(c.set().Track(key).Length, 0), mostBoxes)))
	})
	return entryCard(colour, widgets.Row(widgets.Tight, widgets.Grow(name), length, remove),
		widgets.Row(widgets.Gap, widgets.Grow(widgets.Flow(widgets.Tight, counts, guards)), boxes), c.faults(ship.TracksPart, string(key)))
}

var countings = map[fate.StressMode]string{"": "Counts as the table does", fate.Points: "Counts points", fate.Boxes: "Counts boxes"}

func (c *controls) counts(spec ship.TrackSpec, usual string) fyne.CanvasObject {
	modes, fixed := []fate.StressMode{"", fate.Points, fate.Boxes}, c.set().Counts
	if fixed != "" {
		modes = modes[1:]
	}
	chosen := slices.Index(modes, spec.Counts)
	if chosen < 0 {
		chosen = slices.Index(modes, fixed)
	}
	return widgets.Dropdown(slicesx.Map(modes, func(mode fate.StressMode) string { return countings[mode] }), chosen, func(i int) {
		c.save("", func(r *ship.HouseRules) { trackIn(r, spec.Key).Counts = modes[i] })
	}).Named(phrase.Fill("How {track} counts", phrase.With{"track": usual}))
}

// guards makes a track the shield of another. Its words follow the others' names.
func (c *controls) guards(key fate.TrackKey, usual string) fyne.CanvasObject {
	label := func(guarded fate.TrackKey) string {
		if guarded == "" {
			return "Marked by hand"
		}
		return phrase.Fill("Takes hits before {track}", phrase.With{"track": widgets.Shorten(c.set().TrackLabel(guarded), 20)})
	}
	button := widgets.Dropdown(nil, 0, nil).Named(phrase.Fill("What {track} does", phrase.With{"track": usual}))
	button.OnTap = func() {
		var items []*fyne.MenuItem
		for _, guarded := range append([]fate.TrackKey{""}, c.set().TrackKeys()...) {
			if guarded != key {
				items = append(items, fyne.NewMenuItem(label(guarded), func() {
					c.reshape(func(r *ship.HouseRules) { trackIn(r, key).Before, trackIn(r, key).Counts = guarded, "" })
				}))
			}
		}
		widgets.ShowMenu(button, items...)
	}
	c.redraws = append(c.redraws, func() { button.Set(label(c.set().Track(key).Before), widgets.Outlined) })
	return button
}

func (c *controls) consequences() fyne.CanvasObject {
	sizes := map[fate.Severity]func(*ship.HouseSizes) **int{
		fate.Mild:     func(s *ship.HouseSizes) **int { return &s.Mild },
		fate.Moderate: func(s *ship.HouseSizes) **int { return &s.Moderate },
		fate.Severe:   func(s *ship.HouseSizes) **int { return &s.Severe },
	}
	return widgets.Panel(heading("Consequences", "What each absorbs"), widgets.Column(widgets.Tight, each(fate.Severities(), func(grade fate.Severity) fyne.CanvasObject {
		size := c.stepper(widgets.Stepper{Name: grade.Label(), Value: c.set().Absorbs(grade), Low: 1},
			func(r *ship.HouseRules, n int) { *sizes[grade](&r.Consequences) = &n })
		bar := following(&c.redraws, func() fyne.CanvasObject {
			most := max(c.set().Absorbs(fate.Mild), c.set().Absorbs(fate.Moderate), c.set().Absorbs(fate.Severe), 8)
			return widgets.Bar(10, widgets.Share{Part: float64(c.set().Absorbs(grade)) / float64(most), Colour: widgets.Warn})
		})
		return widgets.Column(widgets.Tight, widgets.Row(widgets.Gap, widgets.Width(widgets.Scaled(80), widgets.Body(grade.Label()).Lines(1)), size, widgets.Grow(bar)),
			c.faults(ship.ConsequencesPart, string(grade)))
	})...))
}
