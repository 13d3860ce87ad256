package window

import (
	"cmp"
	"os"
	"slices"
	"strconv"

	"drydock/app/library"
)

// Fyne has no call to set a scale. It reads these whenever a window opens or moves, or the theme is set.
const (
	scaleVariable     = "FYNE_SCALE"
	detectionVariable = "FYNE_DISABLE_DPI_DETECTION"
)

// scales are the choices of the setting. Fyne rounds a scale to tenths.
var scales = []float32{0.8, 1, 1.2, 1.5, 2}

func scaleOf(settings library.Settings) float32 {
	return min(max(cmp.Or(settings.Scale, 1), slices.Min(scales)), slices.Max(scales))
}

// findUsualScale learns what the setting multiplies. It needs a window, and must come before the first setScale.
func (s *shell) findUsualScale() {
	if given, err := strconv.ParseFloat(os.Getenv(scaleVariable), 32); err == nil && given > 0 {
		s.usualScale = float32(given)
		return
	}
	s.usualScale = cmp.Or(s.app.Settings().Scale(), 1)
	if stated := s.config.DesktopScale(); stated > 0 {
		s.usualScale *= stated
		_ = os.Setenv(detectionVariable, "1") // or Fyne multiplies it by a guess from the screen's millimetres
	}
}

// setScale reaches the open windows when the theme is next set.
func (s *shell) setScale(scale float32) {
	s.scale = scale
	_ = os.Setenv(scaleVariable, strconv.FormatFloat(float64(s.usualScale*scale), 'f', 2, 32)) // fails only for a bad name
}

// refitWindows follows a change of scale, at which Fyne grows each window without regard to the screen.
func (s *shell) refitWindows() {
	for _, window := range s.app.Driver().AllWindows() {
		if !window.FullScreen() {
			window.Resize(s.fitted(sizeOf(window), window.Canvas().Scale()))
			window.CenterOnScreen()
		}
	}
}
