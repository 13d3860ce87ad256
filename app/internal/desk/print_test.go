package desk

import (
	"context"
	"errors"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/printing"
)

// lastSheet is what a poppler program says of the PDF that was opened last.
func (r *rig) lastSheet(t *testing.T, program string, args ...string) string {
	require.NotEmpty(t, r.opened, r.user.Text())
	output, err := exec.Command(program, append([]string{r.opened[len(r.opened)-1]}, args...)...).Output()
	require.NoError(t, err)
	return string(output)
}

func TestPrintSavesTheSheetAndNeverOverwritesADifferentOne(t *testing.T) {
	r, kestrel := newRig(t), example(t, "kestrel")
	refitted := kestrel.Clone()
	refitted.Notes = "Refitted"
	for _, s := range []ship.Ship{kestrel, refitted} {
		r.Print([]ship.Ship{s})
		r.user.Tap("Print")
	}
	first, second := filepath.Join(r.Store.Dir(), "sheets", "Kestrel.pdf"), filepath.Join(r.Store.Dir(), "sheets", "Kestrel (2).pdf")
	assert.Equal(t, []string{first, second}, r.opened)
	assert.Equal(t, []ship.Ship{kestrel}, readShips(t, first))
	assert.Equal(t, []ship.Ship{refitted}, readShips(t, second))
	r.user.Sees(second)
}

func TestTheSameFileIsKeptOnce(t *testing.T) {
	folder := t.TempDir()
	var names []string
	for _, content := range []string{"a", "b", "a", "b"} {
		path, err := keep(folder, "Mule.pdf", []byte(content))
		require.NoError(t, err)
		names = append(names, filepath.Base(path))
	}
	assert.Equal(t, []string{"Mule.pdf", "Mule (2).pdf", "Mule.pdf", "Mule (2).pdf"}, names)
}

func TestALongJobShowsItsProgressAndCanBeCancelled(t *testing.T) {
	r := newRig(t)
	r.Inline = false
	begin, halfway, stopped := make(chan struct{}), make(chan struct{}), make(chan struct{})
	slow := func(ctx context.Context, _ io.Writer, settings printing.Settings) (printing.Report, error) {
		defer close(stopped)
		<-begin
		settings.Progress(100, 200)
		close(halfway)
		<-ctx.Done()
		return printing.Report{}, ctx.Err()
	}
	r.showPrint("Print the fleet", []printJob{{label: "Slowly", write: slow}}, ship.Options{})
	r.user.Tap("Print")
	close(begin)
	<-halfway
	r.user.Sees("100 of 200")
	r.user.Tap("Cancel")
	<-stopped
	assert.Equal(t, "Screen", r.user.Text())
}

func TestThePaperIsRemembered(t *testing.T) {
	r := newRig(t)
	r.Print(nil)
	r.user.Tap("Letter", "Close")
	r.Print(nil)
	r.user.Tap("Rules reference", "Print")
	assert.Contains(t, r.lastSheet(t, "pdfinfo"), "(letter)")
	assert.Equal(t, "Rules reference, Space Combat in Fate.pdf", filepath.Base(r.opened[0]))
}

func TestCarriedDamageIsPrintedUnlessTurnedOff(t *testing.T) {
	r, kestrel := newRig(t), example(t, "kestrel")
	kestrel.Recurring, kestrel.Damage.Mild = true, "Holed tank"
	r.Print([]ship.Ship{kestrel})
	r.user.Tap("Print")
	assert.Contains(t, r.lastSheet(t, "pdftotext", "-"), "Holed tank")
	r.Print([]ship.Ship{kestrel})
	r.user.Tap("Carried damage", "Print")
	assert.NotContains(t, r.lastSheet(t, "pdftotext", "-"), "Holed tank")
}

func TestAnEncounterPrintsAsItStandsOrAsItsDesigns(t *testing.T) {
	r, talon := newRig(t), example(t, "talon")
	fight := &encounter.Encounter{Name: "Ambush", Rules: talon.Rules, Round: 1, Sides: []encounter.Side{"raiders"}}
	for _, name := range []string{"Talon 1", "Talon 2"} {
		fight.Combatants = append(fight.Combatants,
			encounter.Combatant{ID: fight.NewID(), Name: name, Side: "raiders", Ship: talon, Tracks: talon.Tracks(fight.Options)})
	}
	r.PrintEncounter(fight)
	r.user.Tap("Print")
	assert.Contains(t, r.lastSheet(t, "pdftotext", "-"), "Talon 2")
	r.PrintEncounter(fight)
	r.user.Tap("Cards", "Print")
	assert.Equal(t, []ship.Ship{talon}, readShips(t, r.opened[1]))
}

func TestTheUserHearsOfUndrawnCharactersAndOfAMissingViewer(t *testing.T) {
	r := newRig(t)
	r.OpenURL = func(*url.URL) error { return errors.New("xdg-open is not installed") }
	r.Print([]ship.Ship{ship.New("Rune \U0010FFFD", ship.Phased)})
	r.user.Tap("Print")
	r.user.Sees("U+10FFFD", "No PDF viewer could be started", filepath.Join(r.Store.Dir(), "sheets"))
}

func TestASheetThatCannotBeKeptPointsToSaveAs(t *testing.T) {
	r := newRig(t)
	require.NoError(t, os.WriteFile(filepath.Join(r.Store.Dir(), "sheets"), nil, 0o644))
	r.Print(nil)
	r.user.Tap("Print")
	r.user.Sees("try Save as")
	assert.Empty(t, r.opened)
}

func TestOnMobileASheetIsOnlyEverAStream(t *testing.T) {
	r := newRig(t)
	r.Mobile = true
	r.Print([]ship.Ship{example(t, "mule")})
	assert.NotContains(t, r.user.Text()+"\n", "\nPrint\n")
	r.user.Tap("Save as")
	assert.Contains(t, r.saved["Mule.pdf"].String(), "%PDF-")
	assert.NoDirExists(t, filepath.Join(r.Store.Dir(), "sheets"))
}
