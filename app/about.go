package app

import (
	"drydock/app/kit"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

func (s *shell) showAbout() {
	sources := kit.Section("Where the rules come from")
	for _, set := range ship.RuleSets() {
		sources.Add(kit.Column(0, kit.Strong(set.Title), kit.Body(set.Source).In(kit.Muted)))
	}
	kit.ShowDialog(s.desk.Window.Canvas(), "About Drydock", 600, kit.Column(kit.Wide,
		kit.Row(kit.Wide, kit.Logo(64), kit.Grow(kit.Column(0,
			kit.Title(phrase.Fill("Drydock {version}", phrase.With{"version": Metadata().Version})),
			kit.Body("Build ships and track their fights, for Fate games in space.").In(kit.Muted)))),
		sources,
		kit.Section("Fate", kit.Body(fate.Notice).Sized(13)),
		kit.Section("Type", kit.Body("Sheets are set in Roboto, under the Apache License 2.0, and screens in Noto Sans, under the SIL Open Font License.").Sized(13)),
		kit.Section("Your library", kit.Body(s.desk.Store.Dir()).Sized(13))))
}
