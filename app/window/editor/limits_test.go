package editor

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"drydock/app/window/editor/editing"
	"drydock/app/window/widgets"
	"drydock/data/ship"
)

// prose is one paragraph that is new each time, since Fyne remembers the width of all that it has measured.
func prose(random *rand.Rand, length int) string {
	text := make([]byte, length)
	for i := range text {
		if text[i] = 'a' + byte(random.IntN(26)); i%6 == 3 && i < length-1 {
			text[i] = ' '
		}
	}
	return string(text)
}

func atEveryLimit(random *rand.Rand) ship.Ship {
	name, text := func() string { return prose(random, ship.MaxNameLength) }, func() string { return prose(random, ship.MaxTextLength) }
	s := ship.New(name(), ship.Phased)
	s.Notes, s.Recurring, s.Damage = text(), true, ship.Damage{Mild: text(), Moderate: text(), Severe: text()}
	skills := map[ship.Skill]int{}
	for _, skill := range ship.Skills() {
		skills[skill] = ship.MaxNumber
	}
	for i := range ship.MaxListLength {
		s.Aspects, s.Tags = append(s.Aspects, text()), append(s.Tags, text())
		s.Weapons = append(s.Weapons, ship.Weapon{Name: name(), Rating: ship.MaxNumber})
		s.Stunts = append(s.Stunts, ship.Stunt{Kind: ship.CustomStunt, Name: name(), Text: text()})
		s.Crew = append(s.Crew, ship.Crew{Post: ship.Gunner, Weapon: min(i+1, ship.MaxNumber), Person: ship.Person{Name: name(), Skills: skills}})
	}
	return s
}

func TestAShipAtEveryLimitShowsLittleAndLosesNothing(t *testing.T) {
	huge := atEveryLimit(rand.New(rand.NewPCG(1, 2)))
	r := start(t, huge)
	shown := 0
	r.Walk(func(object fyne.CanvasObject) {
		if field, is := object.(*widgets.Field); is {
			shown += len(field.Text)
		}
	})
	require.Less(t, shown, ship.MaxTextLength)

	r.Window.Canvas().Focus(r.field("Notes"))
	r.Press(fyne.KeyDelete)
	huge.Notes = huge.Notes[1:]
	requireSameShip(t, huge, r.stored())
}

func TestALongListIsShownAPageAtATime(t *testing.T) {
	armed := ship.New("Hedgehog", ship.Phased)
	for i := range 2 * editing.PageLength {
		armed.Weapons = append(armed.Weapons, ship.Weapon{Name: strconv.Itoa(i + 1)})
	}
	r := start(t, armed)
	r.Sees("1 to 12 of 24")
	r.Tap("Later weapons", "More Weapon 14")
	require.Equal(t, 1, r.stored().Weapons[13].Rating)
	r.Tap("Earlier weapons", "Add Weapon")
	require.Same(t, r.field("Weapon 25"), r.Window.Canvas().Focused())
	r.Tap("Remove Weapon 25")
	r.Sees("13 to 24 of 24")
}

// BenchmarkLongTexts times the screen's work and the commit, but not the painting.
func BenchmarkLongTexts(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	r := start(b, example(b, "kestrel"))
	kestrel := r.stored().ID
	for _, length := range []int{5280, ship.MaxTextLength} {
		b.Run("paste "+strconv.Itoa(length), func(b *testing.B) {
			for b.Loop() {
				r.paste("Notes", prose(random, length))
			}
			require.Len(b, r.stored().Notes, length)
		})
	}
	b.Run("keystroke in the longest notes", func(b *testing.B) {
		r.paste("Notes", prose(random, ship.MaxTextLength-1))
		for key := 0; b.Loop(); key++ {
			r.Press([]fyne.KeyName{fyne.KeyName(strings.ToUpper(prose(random, 1))), fyne.KeyBackspace}[key%2])
		}
	})
	b.Run("open a ship at every limit", func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			records, err := r.library.Ships.AddAll(atEveryLimit(random))
			require.NoError(b, err)
			r.screen.Select(kestrel)
			b.StartTimer()
			r.screen.library.rowTapped(records[0].Value.ID)
		}
	})
}
