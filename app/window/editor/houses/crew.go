package houses

import (
	"slices"

	"fyne.io/fyne/v2"

	"drydock/app/window/widgets"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// names is the skills or the posts of house rules.
type names[K ship.Skill | ship.Post] struct {
	part ship.HousePart
	// usual is the placeholder of an entry's field, with its {name} without house rules.
	usual, another, add string
	keys                func(*ship.RuleSet) []K
	label               func(*ship.RuleSet, K) string
	list                func(*ship.HouseRules) *[]ship.Named[K]
}

func (c *controls) crew() fyne.CanvasObject {
	posts := names[ship.Post]{
		ship.PostsPart, "{name} (post)", "Another post, such as Captain", "Add the post",
		func(s *ship.RuleSet) []ship.Post { return s.Posts }, (*ship.RuleSet).PostLabel,
		func(r *ship.HouseRules) *[]ship.Named[ship.Post] { return &r.Posts },
	}
	skills := names[ship.Skill]{
		ship.SkillsPart, "{name} (skill)", "Another skill, such as Tactics", "Add the skill",
		func(s *ship.RuleSet) []ship.Skill { return s.Skills }, (*ship.RuleSet).SkillLabel,
		func(r *ship.HouseRules) *[]ship.Named[ship.Skill] { return &r.Skills },
	}
	return widgets.Panel(widgets.Even(widgets.Wide, widgets.Scaled(300), widgets.Section("Posts", posts.fields(c)...), widgets.Section("Skills", skills.fields(c)...)))
}

func (n names[K]) fields(c *controls) []fyne.CanvasObject {
	set, base := c.set(), c.set().Key.Set()
	rename := func(r *ship.HouseRules, key K, label string) {
		entryOf(n.list(r), ship.Named[K]{Key: key}, func(e ship.Named[K]) bool { return e.Key == key }).Label = label
	}
	rows := each(n.keys(set), func(key K) fyne.CanvasObject {
		usual := phrase.Fill(n.usual, phrase.With{"name": n.label(base, key)})
		var remove fyne.CanvasObject
		if !slices.Contains(n.keys(base), key) {
			remove = c.remover(usual, func(r *ship.HouseRules) {
				*n.list(r) = slices.DeleteFunc(*n.list(r), func(e ship.Named[K]) bool { return e.Key == key })
			})
		}
		name := c.field(usual, n.label(set, key), func(r *ship.HouseRules, text string) { rename(r, key, text) })
		return widgets.Column(widgets.Tight, widgets.Row(widgets.Tight, widgets.Grow(name), remove), c.faults(n.part, string(key)))
	})
	return append(rows, c.newcomer(n.part, n.another, n.add, func(r *ship.HouseRules, label string) {
		rename(r, freeKey(label, func(key K) bool { return slices.Contains(n.keys(c.set()), key) }), label)
	}))
}
