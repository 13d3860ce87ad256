package importdialog

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/internal/desk/desktest"
	"drydock/data/ship"
)

func (r rig) people(t *testing.T) (concepts []string) {
	people, err := r.Store.People()
	require.NoError(t, err)
	for _, p := range people {
		concepts = append(concepts, p.Name+": "+p.Concept)
	}
	return concepts
}

func fariSheet(name, aspect string) string {
	return fmt.Sprintf(`{"id": "x", "name": %q, "aspects": [{"name": "Concept", "value": %q}], "stressTracks": [{"name": "Nerve", "value": [true]}]}`, name, aspect)
}

func TestAPastedSheetIsShownBeforeItIsStored(t *testing.T) {
	r, shown := newRig(t), ""
	r.ShowPerson = func(id string) { shown = id }
	fyne.CurrentApp().Clipboard().SetContent("```json\n" + fariSheet("Wren", "<b>Quiet</b> hands") + "\n```")
	Paste(r.Desk)
	r.User.Sees("Wren", "Quiet hands", "Kept as text in the notes: Stress.")
	assert.Empty(t, r.people(t))
	r.User.Tap("Import")
	assert.Equal(t, []string{"Wren: Quiet hands"}, r.people(t))
	assert.NotEmpty(t, shown)

	r.drop(fileOf(t, "wren.fari.json", fariSheet("Wren", "Loud hands")))
	r.User.Tap("Import")
	r.User.Sees("Wren has changed", "Quiet hands", "Loud hands")
	r.User.Tap("Replace")
	assert.Equal(t, []string{"Wren: Loud hands"}, r.people(t))
	r.User.Tap("Undo")
	assert.Equal(t, []string{"Wren: Quiet hands"}, r.people(t))
}

func TestEachSheetOfALibraryIsTakenInItsOwnWay(t *testing.T) {
	r := newRig(t)
	r.drop(fileOf(t, "all.json", `{"fariType": "full", "characters": [`+fariSheet("Barge", "Slow")+`,`+fariSheet("Wren", "Quick")+`]}`))
	r.User.Tap("Ship", "Import")
	assert.Equal(t, []string{"Barge"}, r.library(t))
	assert.Equal(t, []string{"Wren: Quick"}, r.people(t))
	r.User.Tap("Undo")
	assert.Empty(t, r.people(t))
}

func TestAFightBringsThePeopleWhomTheLibraryLacks(t *testing.T) {
	r := newRig(t)
	r.drop(fileOf(t, "raid.fight.json", `{"name": "Raid", "rules": "opera", "combatants": [
		{"side": "a", "character": {"name": "Cy", "person": "cy"}}, {"side": "b", "character": {"name": "Guard"}}]}`))
	assert.Equal(t, []string{"Cy: "}, r.people(t), r.User.Text())
}

func TestThePreviewFitsSmallScreens(t *testing.T) {
	desktest.FitsSmallScreens(t, "Import", func(r *desktest.Rig, long ship.Ship) {
		rig{r}.drop(fileOf(t, "long.json", fariSheet(long.Name, long.Name)))
	})
}
