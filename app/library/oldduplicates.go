package library

import (
	"slices"

	"drydock/data/encounter"
	"drydock/data/store"
)

// In releases 1 and 2 the duplicate of a begun fight, or a file that was imported twice, was a fight like any other.
// What two such fights share happened only once. They are known by their logs: one starts with the other's first step.

// oldStory is an old encounter's log.
type oldStory struct {
	id    string
	lines []LogLine
	// inherited counts the lines of its first step, if it had begun by then.
	inherited int
}

func readOldStory(tx *store.Tx, id string) (story oldStory, err error) {
	at, err := tx.Encounters().Cursor(id)
	if err != nil {
		return story, err
	}
	story.id = id
	first, err := tx.Encounters().State(id, 0)
	if err == nil {
		story.lines, err = tx.Encounters().Log(id, -1, at.Step)
	}
	for _, line := range story.lines {
		if line.Step == 0 && first.Stage() != encounter.Prepared {
			story.inherited++
		}
	}
	return story, err
}

// endedStories are of the encounters whose changes are written already. It passes over those that cannot be read.
func endedStories(tx *store.Tx) (stories []oldStory, err error) {
	listed, err := tx.Encounters().List()
	for _, summary := range listed {
		if summary.Stage != encounter.Ended {
			continue
		}
		if story, unreadable := readOldStory(tx, summary.ID); unreadable == nil {
			stories = append(stories, story)
		}
	}
	return stories, err
}

// sharedLines is how many lines one story has copied from the other.
func (s oldStory) sharedLines(other oldStory) (count int) {
	for _, n := range []int{s.inherited, other.inherited} {
		if n <= min(len(s.lines), len(other.lines)) && slices.EqualFunc(s.lines[:n], other.lines[:n], func(a, b LogLine) bool { return a.Entry == b.Entry }) {
			count = max(count, n)
		}
	}
	return count
}

// partedAt is the last state that the story shares with any that is written already, or nil.
func (s oldStory) partedAt(tx *store.Tx, written []oldStory) (parted *encounter.Encounter) {
	most := 0
	for _, other := range written {
		if count := s.sharedLines(other); count > most {
			if state, unreadable := tx.Encounters().State(other.id, other.lines[count-1].Step); unreadable == nil {
				most, parted = count, state
			}
		}
	}
	return parted
}
