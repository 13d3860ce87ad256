package table

import (
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"drydock/app/internal/campaigndialog"
	"drydock/app/internal/labels"
	"drydock/app/internal/live"
	"drydock/app/internal/view"
	"drydock/app/kit"
	"drydock/data/ship"
	"drydock/data/store"
	"drydock/tracker"
)

// mostTagFilters keeps the menu of tags short enough to read. A search finds the rest.
const mostTagFilters = 30

// FocusSearch puts the cursor in the search field, and reports whether there is one.
func (l *List) FocusSearch() bool {
	if len(l.encounters) > 0 {
		l.desk.Window.Canvas().Focus(l.search)
		l.search.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	return len(l.encounters) > 0
}

// finder is the line over the cards: the search, the tags, and the steps of a campaign.
func (l *List) finder() object {
	begin := func(beginning ship.Beginning) object {
		return kit.NewButton(campaigndialog.Title(beginning), func() { campaigndialog.Show(l.desk, beginning) }).As(kit.Outlined).Lines(1)
	}
	tags := append([]string{""}, l.tags()...)
	filter := when(len(tags) > 1, func() object {
		names := labels.Of(tags, func(tag string) string { return about("Tag: {name}", kit.Shorten(tag, 24)) })
		names[0] = "All encounters"
		return kit.Dropdown(names, max(slices.Index(tags, l.tag), 0), func(i int) { l.narrow(tags[i]) }).Named("Show")
	})
	return kit.Row(kit.Gap, kit.Grow(l.search), filter, begin(ship.GameNight), begin(ship.Scenario))
}

// tags are the commonest, in lower case.
func (l *List) tags() []string {
	uses := map[string]int{}
	for _, known := range l.labels {
		for _, tag := range known.Tags {
			uses[strings.ToLower(tag)]++
		}
	}
	tags := slices.SortedFunc(maps.Keys(uses), ship.CompareNames)
	slices.SortStableFunc(tags, func(a, b string) int { return uses[b] - uses[a] })
	return slices.SortedFunc(slices.Values(tags[:min(len(tags), mostTagFilters)]), ship.CompareNames)
}

func (l *List) narrow(tag string) {
	l.tag, l.most = tag, listPage
	l.fillCards()
	l.scroll.ToTop()
	kit.Settle(l.root)
}

func (l *List) fillCards() {
	if !slices.Contains(l.tags(), l.tag) {
		l.tag = ""
	}
	finds := store.Finds(l.search.Value())
	found := slices.DeleteFunc(slices.Clone(l.encounters), func(entry store.EncounterSummary) bool {
		known := l.labels[entry.ID]
		return !finds(known.Search) || l.tag != "" && !slices.ContainsFunc(known.Tags, func(tag string) bool { return strings.EqualFold(tag, l.tag) })
	})
	more := when(len(found) > l.most, func() object {
		return kit.NewButton("Show more", func() {
			l.most += listPage
			l.Reload()
		})
	})
	none := when(len(found) == 0, func() object { return kit.Body("No encounter matches.").In(kit.Muted) })
	kit.Swap(l.cards, kit.Column(kit.Gap, none, kit.Grid(kit.Gap+2, kit.Scaled(390), each(found[:min(len(found), l.most)], l.card)...), more))
}

// mostBadges keeps a card with many tags from growing.
const mostBadges = 6

func (l *List) tagBadges(entry store.EncounterSummary) object {
	tags := l.labels[entry.ID].Tags
	return when(len(tags) > 0, func() object {
		return kit.Flow(kit.Tight, each(tags[:min(len(tags), mostBadges)], func(tag string) object { return kit.Badge(kit.Accent, kit.Shorten(tag, 24)) })...)
	})
}

func (l *List) askForTags(entry store.EncounterSummary) {
	var dialog *kit.Dialog
	field, problem := kit.NewField("Tags, with commas between", strings.Join(l.labels[entry.ID].Tags, ", "), nil), kit.Slot()
	save := func() {
		if err := l.setTags(entry.ID, labels.Tags(field.Value())); err != nil {
			kit.Fill(problem, kit.Callout(kit.Bad, kit.Sentence(err.Error())))
			dialog.Settle()
			return
		}
		field.Put(field.Value())
		dialog.Close()
		l.Reload()
		l.desk.OnImported("", "") // its tracker may be open
	}
	field.OnSubmitted = func(string) { save() }
	dialog = kit.ShowDialog(l.desk.Window.Canvas(), about("Tags of {name}", entry.Name), 480, kit.Column(kit.Gap, field, problem), kit.NewButton("Save", save).As(kit.Primary))
	kit.Focus(l.desk.Window.Canvas(), field)
}

func (l *List) setTags(id string, tags []string) error {
	if slices.Equal(tags, l.labels[id].Tags) {
		return nil
	}
	open, err := live.Open(l.desk.Store, id, 0)
	if err != nil {
		return err
	}
	return open.Do(live.Sender{Seat: view.GM, Revision: open.Snapshot(view.GM).Revision}, view.ByHand(tracker.SetTags{Tags: tags}))
}
