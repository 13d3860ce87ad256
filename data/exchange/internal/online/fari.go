package online

import (
	"cmp"
	"fmt"
	"html"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"drydock/data/exchange/internal/words"
	"drydock/data/ship"
)

const fariVersion = 6

// FariCharacter is the root of a Fari file.
type FariCharacter struct {
	FariType    string     `json:"fariType"`
	Version     int        `json:"version"`
	ID          string     `json:"id"`
	Name        string     `json:"name"`
	Wide        bool       `json:"wide"`
	LastUpdated int64      `json:"lastUpdated"`
	Pages       []fariPage `json:"pages"`
}

type fariPage struct {
	ID    string    `json:"id"`
	Label string    `json:"label"`
	Rows  []fariRow `json:"rows"`
}

type fariRow struct {
	Columns []fariColumn `json:"columns"`
}

type fariColumn struct {
	Sections []fariSection `json:"sections"`
}

type fariSection struct {
	ID     string      `json:"id"`
	Label  string      `json:"label"`
	Blocks []fariBlock `json:"blocks"`
}

type fariBlock struct {
	ID    string `json:"id"`
	Type  string `json:"type"`
	Label string `json:"label"`
	// Value is a string, or a SlotTracker's boxes.
	Value any      `json:"value"`
	Meta  fariMeta `json:"meta"`
}

type fariMeta struct {
	Commands           []string `json:"commands,omitempty"`
	IsMainPointCounter bool     `json:"isMainPointCounter,omitempty"`
	Max                string   `json:"max,omitempty"`
}

type fariBox struct {
	Label   string `json:"label"`
	Checked bool   `json:"checked"`
}

// Fari shapes a ship for Fari, in the layout that Foundry's importer of Fari files also needs.
func Fari(s *ship.Ship, now time.Time) FariCharacter {
	// A ship keeps its ids from one export to the next, so that Fari can tell that it is the same character.
	root := uuid.NewSHA1(uuid.NameSpaceOID, []byte(cmp.Or(s.ID, s.Name)))
	count := 0
	newID := func() string {
		count++
		return uuid.NewSHA1(root, []byte(strconv.Itoa(count))).String()
	}
	section := func(label string, blocks ...fariBlock) fariSection {
		for i := range blocks {
			blocks[i].ID = newID()
		}
		return fariSection{newID(), label, blocks}
	}
	left := []fariSection{section("Aspects", fariAspects(s)...), section("Stunts", fariStunts(s)...)}
	if len(s.Crew) > 0 {
		left = append(left, section("Crew", fariCrew(s)...))
	}
	left = append(left, section("Notes", fariText("Notes", about(s))))
	right := []fariSection{
		section("Skills", fariSkills(s)...),
		section("Stress", fariStress(s)...),
		section("Consequences", fariConsequences(s)...),
		section("Fate Points", fariBlock{
			Type: "PointCounter", Label: "Fate Points", Value: "0", Meta: fariMeta{IsMainPointCounter: true, Max: "0"},
		}),
	}
	return FariCharacter{
		FariType: "character", Version: fariVersion, ID: root.String(), Name: s.Name, LastUpdated: now.Unix(),
		Pages: []fariPage{{newID(), "Ship", []fariRow{{[]fariColumn{{left}, {right}}}}}},
	}
}

func fariText(label, text string) fariBlock {
	return fariBlock{Type: "Text", Label: fariLabel(label), Value: asHTML(text)}
}

// fariLabel escapes a label only where HTML would misread it, so that "R&D" is right as HTML and as plain text.
func fariLabel(label string) string {
	if strings.Contains(label, "<") || html.UnescapeString(label) != label {
		return html.EscapeString(label)
	}
	return label
}

// orBlank gives a section that would be empty a line to write on, since an empty one breaks the import.
func orBlank(blocks []fariBlock, label string) []fariBlock {
	if len(blocks) == 0 {
		return []fariBlock{fariText(label, "")}
	}
	return blocks
}

func fariAspects(s *ship.Ship) (blocks []fariBlock) {
	for i, aspect := range s.WrittenAspects() {
		blocks = append(blocks, fariText(aspectSlot(i), aspect))
	}
	return orBlank(blocks, aspectSlot(0))
}

func fariStunts(s *ship.Ship) (blocks []fariBlock) {
	for i, stunt := range s.Stunts {
		blocks = append(blocks, fariText(fmt.Sprintf("Stunt %d: %s", i+1, stunt.Title()), words.Stunt(stunt)))
	}
	return orBlank(blocks, "Stunt 1")
}

// fariCrew keeps names out of the labels: the importer would take a crew led by "Stuntman" for the stunts.
func fariCrew(s *ship.Ship) (blocks []fariBlock) {
	for i := range s.Crew {
		blocks = append(blocks, fariText(fmt.Sprintf("Crew %d", i+1), words.Crew(s, &s.Crew[i])))
	}
	return blocks
}

func fariSkills(s *ship.Ship) (blocks []fariBlock) {
	for _, skill := range skillsOf(s) {
		blocks = append(blocks, fariBlock{
			Type: "Skill", Label: fariLabel(skill.name), Value: strconv.Itoa(skill.rank),
			Meta: fariMeta{Commands: []string{"4dF"}},
		})
	}
	return blocks
}

func fariStress(s *ship.Ship) (blocks []fariBlock) {
	for _, track := range s.Tracks(ship.Options{}) {
		boxes := make([]fariBox, len(track.Marked))
		for i := range boxes {
			boxes[i].Label = strconv.Itoa(track.Worth(i))
		}
		blocks = append(blocks, fariBlock{Type: "SlotTracker", Label: track.Key.Label(), Value: boxes})
	}
	return blocks
}

func fariConsequences(s *ship.Ship) (blocks []fariBlock) {
	for _, slot := range s.Slots {
		blocks = append(blocks, fariText(slot.Label(), s.Damage.Consequence(slot)))
	}
	return orBlank(blocks, "None")
}
