package live_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/internal/view"
	"drydock/builder/drawing"
	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/data/fate"
	"drydock/data/picture"
	"drydock/data/ship"
	"drydock/tracker"
)

// marker is in every secret. No message has it in any case, so a view that has it has leaked.
const marker = "zqx"

// secretShip has the marker in all that is part of its design.
func secretShip(from *ship.Ship, name string) *ship.Ship {
	s := from.Clone()
	s.ID, s.Name, s.Notes, s.Tags, s.Aspects = marker+name, marker+name, marker, []string{marker}, nil
	for i := range s.Weapons {
		s.Weapons[i].Name = marker + " gun"
	}
	s.Stunts = append(s.Stunts, ship.Stunt{Kind: ship.CustomStunt, Name: marker, Text: marker})
	s.Stunts = append(s.Stunts, secretStunts()...)
	s.Picture, s.Drawing = secretPicture, marker
	if name == "ally" || name == "contact" { // these show their drawings
		s.Picture = picture.Picture{}
	}
	return &s
}

// secretPicture is the marker among pictures.
var secretPicture = func() picture.Picture {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 3, 1))) // a test below sees to it that there is one
	p, _ := picture.Read(&file)
	return p
}()

// secretLooks is all by which the looks of the secret ships could be known.
func secretLooks(e *encounter.Encounter) []string {
	looks := []string{secretPicture.Key(), view.PersonLikeness(secretPicture).Key(), drawing.Seed(&ship.Ship{Drawing: marker})}
	for i := range e.Combatants {
		if s := &e.Combatants[i].Ship; s.Drawing == marker {
			looks = append(looks, view.Likeness{Drawing: drawing.Of(s)}.Key())
		}
	}
	return looks
}

// secretStunts cover any roll, with each kind of effect and gate.
func secretStunts() (stunts []ship.Stunt) {
	for _, effect := range []ship.Effect{
		{Does: ship.AddsBonus, Amount: new(1)}, {Does: ship.AddsBonus, When: marker}, {Does: ship.AddsBonus, Cost: 1}, {Does: ship.Rerolls, Limit: ship.OnceARound},
		{Does: ship.AddsWeapon, Amount: new(1)}, {Does: ship.AddsArmour, Limit: ship.OnceARound}, {Does: ship.SwapsSkill, Use: marker + " lore"},
	} {
		stunts = append(stunts, ship.Stunt{Kind: ship.CustomStunt, Name: marker + " " + string(effect.Does), Text: marker, Acts: &effect})
	}
	return stunts
}

// secretPerson has the marker in all but their name.
func secretPerson(name string) ship.Person {
	return ship.Person{
		Name: name, PlayedBy: marker, Notes: marker, Aspects: []string{marker + " grudge"}, Skills: map[ship.Skill]int{ship.PilotSkill: 4, ship.Shoot: 2},
		OtherSkills: map[string]int{marker + " lore": 5}, Stunts: append(secretStunts(), ship.Stunt{Kind: ship.CustomStunt, Name: marker + " tale"}),
	}
}

func pilot(p ship.Person) []ship.Crew {
	member := p.AsCrew()
	member.Post = ship.Pilot
	return []ship.Crew{member}
}

// withSecrets adds a combatant for each way of being secret.
func withSecrets(fight encounter.Fight) encounter.Fight {
	enemy := fight.Combatants[slices.IndexFunc(fight.Combatants, func(c encounter.Entrant) bool { return c.Side != fight.Combatants[0].Side })]
	whole := func(name string, side encounter.Side) encounter.Entrant {
		s := secretShip(enemy.Ship, name)
		s.Aspects, s.Recurring, s.Damage = []string{marker + " past"}, true, ship.Damage{Mild: marker + " dent"}
		s.Crew = pilot(secretPerson(marker + " pilot"))
		s.Crew[0].Picture = secretPicture
		return encounter.Entrant{Side: side, Ship: s, Zone: enemy.Zone}
	}
	hidden, ally, aliased, reserve := whole("lurker", marker+" side"), whole("ally", enemy.Side), whole("contact", marker+" fleet"), whole("reserve", marker+" wave")
	hidden.Hidden, ally.Hidden, aliased.Alias, reserve.Reserve = true, true, "Unknown contact", true
	veiled := encounter.Entrant{Name: "Freighter", Side: enemy.Side, Ship: secretShip(enemy.Ship, "class"), Zone: enemy.Zone, Veiled: true}
	veiled.Ship.Crew = pilot(secretPerson("Skipper"))
	// Of an opponent in plain sight, the notes are secret, and the stunts that are not used: these two cannot be.
	unused := []ship.Stunt{{Kind: ship.CustomStunt, Name: marker + " tale"}, {Kind: ship.CustomStunt, Name: marker + " trick", Acts: &ship.Effect{Does: ship.Rerolls, With: marker}}}
	enemy.Ship.Stunts, enemy.Ship.Crew = append(enemy.Ship.Stunts, unused...), pilot(ship.Person{Name: "Ace", Notes: marker, Stunts: unused})
	if fight.Rules == ship.Opera {
		sniper, stranger := encounter.CharacterOf(secretPerson(marker+" sniper")), encounter.CharacterOf(secretPerson("Stranger"))
		fight.Combatants = append(fight.Combatants, encounter.Entrant{Side: enemy.Side, Character: &sniper, Zone: enemy.Zone, Alias: "A shadow"},
			encounter.Entrant{Side: enemy.Side, Character: &stranger, Zone: enemy.Zone, Veiled: true})
	}
	fight.Combatants[0].Aspects = []encounter.FightAspect{{Name: marker + " flaw", Hidden: true, Free: []encounter.Side{""}}}
	fight.Combatants = append(fight.Combatants, hidden, ally, aliased, reserve, veiled)
	fight.Notes = marker
	for i := range fight.Combatants[0].Ship.Crew {
		member := &fight.Combatants[0].Ship.Crew[i]
		member.Player, member.Notes, member.Aspects = true, marker, []string{"Brave"}
	}
	fight.Aspects = []encounter.FightAspect{{Name: marker + " mines", Hidden: true, Free: []encounter.Side{"", ""}}, {Name: "Debris"}}
	fight.Counters = []encounter.FightCounter{{Name: marker + " countdown", Length: 4, Hidden: true}}
	return fight
}

// meddler plays at random from every seat, and never reveals anything.
type meddler struct {
	game
	random *rand.Rand
}

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

func reveals(move view.Move) bool {
	return slices.ContainsFunc(move.Commands, func(command tracker.Command) bool {
		switch command.(type) {
		case tracker.SetFlag, tracker.Arrive, tracker.End:
			return true
		}
		return false
	})
}

func (m meddler) move() {
	seat := view.GM
	if m.random.IntN(4) == 0 {
		seat = pick(m.random, m.players())
	}
	seen := m.Snapshot(seat)
	moves := seen.Moves()
	switch plain := plainMove(seen); {
	case plain != nil && m.random.IntN(2) == 0:
		moves = []view.Move{*plain}
	case seat.GM && m.random.IntN(3) == 0:
		moves = []view.Move{view.ByHand(m.byHandCommand())}
	}
	if moves = slices.DeleteFunc(moves, reveals); len(moves) > 0 {
		if err := m.Do(m.from(seat), pick(m.random, moves)); err != nil && !seat.GM {
			require.NotContains(m, err.Error(), marker)
		}
	}
}

func (m meddler) byHandCommand() tracker.Command {
	e, random := m.whole(), m.random
	c, aspect := pick(random, e.Combatants), pick(random, e.Aspects)
	secret := e.Combatant(m.idOf(marker + pick(random, []string{"lurker", "ally"})))
	track, actor := pick(random, c.Tracks).Key, tracker.ActorFor(e, c.ID)
	advantage := encounter.Action{
		Kind: encounter.Advantage, Actor: tracker.ActorFor(e, secret.ID), Using: encounter.Trait{Rating: ship.Sensors},
		Name: marker + " lock", Place: pick(random, []encounter.ID{0, c.ID}), Override: true,
	}
	return pick(random, []tracker.Command{
		tracker.Declare{Action: advantage}, tracker.Declare{Action: advantage}, tracker.Next{}, tracker.EndPhase{},
		tracker.Declare{Action: encounter.Action{Kind: encounter.DirectHit, Target: c.ID, Track: track}},
		tracker.MarkBox{Who: c.ID, Track: track, Marked: true}, tracker.SetOut{Who: c.ID, Track: track}, tracker.SetLeft{Who: c.ID},
		tracker.TakeConsequence{Who: secret.ID, Slot: fate.Moderate, Name: marker}, tracker.SetTrackLength{Who: c.ID, Track: track, Length: 3},
		tracker.AddAspect{Name: marker, On: secret.ID, Free: 1, For: secret.Side}, tracker.AddAspect{Name: "Open", Free: 1, For: secret.Side},
		tracker.AddAspect{Name: marker, On: c.ID, Boost: true, Hidden: true}, tracker.SetFreeInvokes{Aspect: aspect.ID, For: c.Side, Count: 2},
		tracker.RenameAspect{Aspect: aspect.ID, Name: aspect.Name + "!"}, tracker.Compel{Aspect: aspect.ID, Actor: actor, Accepted: true},
		tracker.PayForInvoke{Aspect: aspect.ID, Payer: actor}, tracker.SetTrait{Actor: actor, Trait: encounter.Trait{Weapon: 1}, Value: 3},
		tracker.TakePost{Actor: actor, Station: ship.Station{Post: ship.Gunner, Weapon: 1}}, tracker.Reorder{Who: c.ID, By: 1},
		tracker.RestoreTurn{Who: c.ID}, tracker.Narrate{Text: marker, Secret: true}, tracker.SetNotes{Notes: marker + "!"},
		tracker.ConcedeOnTerms{Who: secret.ID, Terms: marker}, tracker.SetOrders{Who: secret.ID, Stance: tracker.Disable},
		tracker.OfferCompel{Aspect: aspect.ID, Actor: pick(random, m.players()).Characters[0]},
		tracker.AddAspect{On: m.idOf("Freighter"), Crew: 1, Name: marker + " debt", Free: 1},
		tracker.SetStunt{Who: e.Combatants[len(e.Combatants)-1].ID, Stunt: &ship.Stunt{Name: marker}},
		tracker.SetSide{Who: secret.ID, Side: marker + " rebels"},
	})
}

func (m meddler) checkNothingLeaks() {
	secrets := append(secretLooks(m.whole()), marker)
	for _, seat := range append(m.players(), view.Screen) {
		seen := m.Snapshot(seat)
		written, err := json.Marshal(seen)
		require.NoError(m, err)
		written = bytes.ToLower(fmt.Appendf(written, "%+v", seen.Moves()))
		for _, secret := range secrets {
			if at := bytes.Index(written, []byte(secret)); at >= 0 {
				require.FailNow(m, "a secret has leaked", "%s", written[max(at-200, 0):min(at+100, len(written))])
			}
		}
	}
}

func TestNoSecretIsInAnyByteOfAPlayersView(t *testing.T) {
	for _, name := range []string{"toll-gate", "dockside"} {
		for seed := range uint64(4) {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				t.Parallel()
				m := meddler{open(t, withSecrets(example(t, name)), seed), rand.New(rand.NewPCG(seed, 5))}
				for range 150 {
					m.move()
					m.checkNothingLeaks()
				}
				for m.whole().Roll != nil {
					require.NoError(t, m.Do(m.from(view.GM), *plainMove(m.Snapshot(view.GM))))
				}
				m.byHand(tracker.End{})
				m.checkNothingLeaks()

				var gm, recap bytes.Buffer
				require.NoError(t, exchange.WriteLog(&gm, "Log", m.Snapshot(view.GM).Log))
				require.NoError(t, exchange.WriteLog(&recap, "Recap", encounter.Recap(m.Snapshot(view.GM).Log)))
				assert.NotContains(t, recap.String(), marker)
				assert.Contains(t, recap.String(), " against ", "the players get the story")
				for line := range bytes.Lines(gm.Bytes()) {
					if bytes.Contains(line, []byte(marker)) {
						assert.Regexp(t, `^- \*\*(Partly s|S)ecret`, string(line))
					}
				}
			})
		}
	}
}

func TestAShipsLooksAreShownOnceItIs(t *testing.T) {
	g := open(t, withSecrets(example(t, "toll-gate")), 1)
	looks := func(seat view.Seat, name string) view.Likeness {
		cards := g.Snapshot(seat).Cards
		return cards[slices.IndexFunc(cards, func(card view.Card) bool { return card.Name == name })].Likeness
	}
	public := func() string {
		written, err := json.Marshal(tracker.PublicOf(g.whole()))
		require.NoError(t, err)
		return string(written)
	}
	require.True(t, secretPicture.Held())
	assert.Equal(t, secretPicture, looks(view.GM, "Freighter").Picture)
	assert.Zero(t, looks(view.Screen, "Freighter"))
	assert.Zero(t, looks(view.Screen, "Unknown contact"))
	for _, secret := range secretLooks(g.whole()) {
		assert.NotContains(t, public(), secret)
	}

	g.byHand(tracker.SetFlag{Who: g.idOf("Freighter"), Flag: tracker.Veiled}, tracker.SetFlag{Who: g.idOf(marker + "ally"), Flag: tracker.Hidden})
	for _, name := range []string{"Freighter", marker + "ally", "Kestrel", "Talon"} {
		assert.NotZero(t, looks(view.Screen, name))
		assert.Equal(t, looks(view.GM, name), looks(view.Screen, name), name)
	}
	assert.Contains(t, public(), secretPicture.Key())
}

func TestWhatIsDoneUnseenLeavesAPlayersSnapshotAsItWas(t *testing.T) {
	g := open(t, withSecrets(example(t, "toll-gate")), 1)
	g.bringUp("Kestrel", encounter.Weapons)
	bo := g.seatOf("Bo")
	before := g.Snapshot(bo)
	for _, offer := range before.Choices.Offers[0].Choices {
		assert.Contains(t, []string{"Talon", "Bastion", "Mule", "Unknown contact", "Freighter"}, offer.Label)
	}
	g.byHand(tracker.SetNotes{Notes: "Soon"}, tracker.MarkBox{Who: g.idOf(marker + "lurker"), Track: fate.Hull, Marked: true},
		tracker.MarkBox{Who: g.idOf("Freighter"), Track: fate.Hull, Marked: true})
	assert.Same(t, before, g.Snapshot(bo))
}
