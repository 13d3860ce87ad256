package desk

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"

	"drydock/app/internal/uitest"
	"drydock/app/kit"
	"drydock/data/ship"
	"drydock/docs"
)

func TestEveryDialogFitsSmallScreensInTouchModeWithLargeText(t *testing.T) {
	for _, size := range uitest.Sizes[:2] {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			r, long := newRigIn(t, kit.Theme{Touch: true, TextScale: 1.3}, size), example(t, "kestrel")
			long.Name, long.Recurring, long.Damage.Mild = strings.Repeat("W", 200), true, "Holed"
			back := renamed(t, r.add(t, long), strings.Repeat("M", 200))
			for mainButton, open := range map[string]func(){
				"Print":         func() { r.Print([]ship.Ship{long}) },
				"Copy":          func() { r.Share(long) },
				"Choose a file": r.Import,
				"Replace":       func() { r.drop(back) },
				"Fate Core":     func() { r.ShowRules(ship.Opera) },
			} {
				open()
				r.user.InView(mainButton, "Close")
				r.user.Fits(size)
				r.user.Tap("Close")
			}
		})
	}
}

func (r *rig) paragraphs() (texts []string) {
	r.user.Walk(func(object fyne.CanvasObject) {
		if rich, ok := object.(*widget.RichText); ok {
			texts = append(texts, rich.String())
		}
	})
	return texts
}

func TestAnArticleKeepsItsWordsAndLosesItsMarkup(t *testing.T) {
	r := newRig(t)
	r.Show(article("# Title\n\n## Stress\nA hit (**any**) is\nabsorbed. **[Ruling]** Ties [too].\n\n- One\n  - Under it\n").build())
	r.user.Sees("Stress", "•")
	assert.NotContains(t, r.user.Text(), "Title")
	assert.Equal(t, []string{"A hit (any) is absorbed. [Ruling] Ties [too].", "One", "Under it"}, r.paragraphs())
}

func TestEveryRuleSetHasItsPageAndTheOthersAreATapAway(t *testing.T) {
	r := newRig(t)
	for _, set := range ship.RuleSets() {
		r.ShowRules(set.Key)
		r.user.Sees("The rules: " + set.Title)
		r.user.Tap("Close")
	}
	r.ShowRules(ship.Phased)
	for _, page := range docs.RulePages() {
		r.user.Tap(page.Title)
		r.user.Sees("The rules: " + page.Title)
		assert.Greater(t, len(r.paragraphs()), 5)
		assert.Len(t, r.Window.Canvas().Overlays().List(), 1)
	}
}
