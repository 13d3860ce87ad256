package widgets

import "fyne.io/fyne/v2"

// typeface estimates widths by adding up letters. Measuring shapes the whole text anew, which is slow.
type typeface struct {
	size float32
	bold bool
}

var letterWidths = map[typeface]map[rune]float32{}

// fitting counts the runes that should fit in width, and gives their estimated width.
func (t typeface) fitting(runes []rune, width float32) (count int, estimate float32) {
	widths := letterWidths[t]
	if widths == nil {
		widths = map[rune]float32{}
		letterWidths[t] = widths
	}
	for count, r := range runes {
		letter, known := widths[r]
		if !known {
			letter = fyne.MeasureText(string(r), t.size, fyne.TextStyle{Bold: t.bold}).Width
			widths[r] = letter
		}
		if estimate+letter > width {
			return count, estimate
		}
		estimate += letter
	}
	return len(runes), estimate
}
