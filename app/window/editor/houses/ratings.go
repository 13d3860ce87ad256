package houses

import (
	"slices"

	"fyne.io/fyne/v2"

	"drydock/app/window/widgets"
	"drydock/data/phrase"
	"drydock/data/ship"
)

func (c *controls) ratings() fyne.CanvasObject {
	set, base := c.set(), c.set().Key.Set()
	// The rule set's own keep their places when they are switched off.
	keys := base.KnownRatings()
	for _, entry := range set.HouseRules().Ratings {
		if !slices.Contains(keys, entry.Key) {
			keys = append(keys, entry.Key)
		}
	}
	add := c.newcomer(ship.RatingsPart, "Another rating, such as Stealth", "Add the rating", func(r *ship.HouseRules, label string) {
		ratingIn(r, freeKey(label, func(key ship.Rating) bool { return c.set().Spec(key) != nil })).Label = label
	})
	limits := c.span("Each runs from", "rating", ship.Range{set.MinRating, set.MaxRating}, -ship.MaxNumber, widgets.SignedFigure,
		func(r *ship.HouseRules) **ship.Range { return &r.Limits.Rating })
	return widgets.Panel(heading("Ratings", "A renamed rating keeps its job and its values"),
		widgets.Grid(widgets.Gap, widgets.Scaled(280), each(keys, c.rating)...), add, limits)
}

func each[T any](items []T, build func(T) fyne.CanvasObject) []fyne.CanvasObject {
	objects := make([]fyne.CanvasObject, len(items))
	for i, item := range items {
		objects[i] = build(item)
	}
	return objects
}

func (c *controls) rating(key ship.Rating) fyne.CanvasObject {
	set := c.set()
	spec, usual := set.Spec(key), string(key)
	if !spec.Added {
		usual = set.Key.Set().Label(key)
	}
	name := c.field(usual, spec.Label, func(r *ship.HouseRules, text string) { ratingIn(r, key).Label = text })
	var inPlay, remove fyne.CanvasObject
	if !spec.Added || set.IsOff(key) {
		inPlay = widgets.Toggle("In play", !set.IsOff(key), func(on bool) { c.reshape(func(r *ship.HouseRules) { ratingIn(r, key).Off = !on }) }).
			Named(phrase.Fill("{rating} in play", phrase.With{"rating": usual}))
	}
	if spec.Added {
		remove = c.remover(usual, func(r *ship.HouseRules) {
			r.Ratings = slices.DeleteFunc(r.Ratings, func(e ship.HouseRating) bool { return e.Key == key })
		})
	}
	stripe, use := widgets.Accent, spec.Use
	if set.IsOff(key) {
		stripe, use = widgets.Muted, "Switched off: it counts as 0"
	}
	return entryCard(stripe, widgets.Row(widgets.Tight, widgets.Grow(name), inPlay, remove), widgets.Small(use).Lines(1), c.faults(ship.RatingsPart, string(key)))
}

func entryCard(stripe widgets.Colour, content ...fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Box{Edge: widgets.Line, Stripe: stripe}.Around(widgets.Gap+4, widgets.Gap-2, widgets.Column(widgets.Tight, content...))
}
