package window

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"drydock/app/library"
	"drydock/app/window/dialogs/printdialog"
	"drydock/app/window/widgets"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/printing"
)

const (
	darkTheme  = "dark"
	lightTheme = "light"
)

var (
	textSizes  = []string{"Small", "Normal", "Large", "Largest"}
	textScales = []float32{0.9, 1, 1.15, 1.3}
)

func (s *shell) lookOf(settings library.Settings) widgets.Theme {
	return widgets.Theme{
		Light:     settings.Theme == lightTheme,
		Touch:     settings.Touch || s.mobile,
		TextScale: min(max(cmp.Or(settings.TextScale, 1), slices.Min(textScales)), slices.Max(textScales)),
	}
}

func (s *shell) setLook(settings library.Settings) {
	rescaled := scaleOf(settings) != s.scale
	s.look = s.lookOf(settings)
	s.setScale(scaleOf(settings))
	s.app.Settings().SetTheme(s.look)
	if rescaled {
		s.refitWindows()
	}
}

// applySettings gives every window the look that the settings ask for.
func (s *shell) applySettings(settings library.Settings) {
	look, before := s.lookOf(settings), s.look
	if look == before && scaleOf(settings) == s.scale {
		return
	}
	s.setLook(settings)
	for _, view := range s.trackers {
		view.reload()
		s.setMenus(view.env, s.trackerMenus(view))
	}
	if before.Light = look.Light; look != before { // colours follow the theme by themselves, and widths do not
		s.buildHome(s.tab)
	}
}

func (s *shell) showSettings() {
	var dialog *widgets.Dialog
	var body func() fyne.CanvasObject
	// After each change the dialog shows what is stored, which is not what was tapped if the write failed.
	update := func(change func(*library.Settings)) {
		s.env.UpdateSettings(change)
		s.applySettings(s.env.Settings())
		dialog.Set(body())
	}
	body = func() fyne.CanvasObject {
		settings := s.env.Settings()
		return widgets.Column(widgets.Wide+widgets.Tight, s.lookSettings(settings, update), s.ruleOptions(settings.Options, update))
	}
	dialog = widgets.ShowDialog(s.env.Window.Canvas(), "Settings", 720, body())
}

func (s *shell) lookSettings(settings library.Settings, update func(func(*library.Settings))) fyne.CanvasObject {
	themes := []string{darkTheme, lightTheme}
	var controls, scale fyne.CanvasObject
	if !s.mobile {
		controls = setting("Controls", "", eitherOr("Mouse", "Touch", settings.Touch, func(touch bool) {
			update(func(to *library.Settings) { to.Touch = touch })
		}))
		scale = setting("Scale", "Of the whole window", widgets.Segments(scaleLabels(), slices.Index(scales, s.scale), func(i int) {
			update(func(to *library.Settings) { to.Scale = scales[i] })
		}))
	}
	return widgets.Section("Screen and paper",
		setting("Theme", "", widgets.Segments([]string{"Dark", "Light"}, max(slices.Index(themes, settings.Theme), 0), func(i int) {
			update(func(to *library.Settings) { to.Theme = themes[i] })
		})),
		controls,
		scale,
		setting("Text size", "", widgets.Segments(textSizes, slices.Index(textScales, s.look.TextScale), func(i int) {
			update(func(to *library.Settings) { to.TextScale = textScales[i] })
		})),
		setting("Paper", "", printdialog.PaperChoice(printing.Paper(settings.Paper), func(paper printing.Paper) {
			update(func(to *library.Settings) { to.Paper = string(paper) })
		})))
}

func scaleLabels() []string {
	labels := make([]string, len(scales))
	for i, scale := range scales {
		labels[i] = phrase.Percent(float64(scale))
	}
	return labels
}

// ruleOptions has each option once, with the rule sets that it belongs to.
func (s *shell) ruleOptions(chosen ship.Options, update func(func(*library.Settings))) fyne.CanvasObject {
	var options []ship.Option
	setsOf := map[ship.OptionKey][]string{}
	for _, set := range ship.RuleSets() {
		for _, option := range set.Options {
			if setsOf[option.Key] == nil {
				options = append(options, option)
			}
			setsOf[option.Key] = append(setsOf[option.Key], set.Title)
		}
	}
	section := widgets.Section("Table options", widgets.Small("For sheets and new encounters. An encounter keeps the options that it began with."))
	for _, option := range options {
		choice := eitherOr(option.Default, option.Alternative, option.Chosen(chosen), func(alternative bool) {
			update(func(to *library.Settings) { option.Choose(&to.Options, alternative) })
			s.markStale() // the editor shows track lengths
			s.freshen()
		})
		section.Add(setting(option.Label, phrase.List(setsOf[option.Key]), choice))
	}
	return section
}

func eitherOr(first, second string, isSecond bool, onPick func(second bool)) fyne.CanvasObject {
	chosen := 0
	if isSecond {
		chosen = 1
	}
	return widgets.Segments([]string{first, second}, chosen, func(i int) { onPick(i == 1) })
}

func setting(label, remark string, choice fyne.CanvasObject) fyne.CanvasObject {
	caption := widgets.Column(0, widgets.Strong(label))
	if remark != "" {
		caption.Add(widgets.Small(remark))
	}
	return widgets.Row(widgets.Gap, widgets.Width(widgets.Scaled(150), caption), widgets.Grow(choice))
}
