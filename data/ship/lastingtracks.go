package ship

import (
	"maps"
	"slices"

	"drydock/data/fate"
)

// Mark sets the stress on a lasting track. Where that counts boxes, they are the highest that add up to it.
func (d *Damage) Mark(track fate.TrackKey, stress int) { d.markBoxes(track, stress, nil) }

// MarkLike takes the stress that a lasting track has, box for box.
func (d *Damage) MarkLike(track fate.Track) {
	var boxes []int
	if track.Mode == fate.Boxes {
		usual := fate.Track{Mode: fate.Boxes, Marked: make([]bool, len(track.Marked))}
		usual.SetStress(track.Stress())
		for i, marked := range track.Marked {
			if marked && !slices.Equal(usual.Marked, track.Marked) {
				boxes = append(boxes, track.Worth(i))
			}
		}
	}
	d.markBoxes(track.Key, track.Stress(), boxes)
}

func (d *Damage) markAs(other Damage, track fate.TrackKey) {
	d.markBoxes(track, other.Marked[track], other.Boxes[track])
}

func (d *Damage) markBoxes(track fate.TrackKey, stress int, boxes []int) {
	if d.Marked[track] != stress || stress <= 0 {
		d.Marked = withEntry(d.Marked, track, stress, stress > 0)
	}
	if !slices.Equal(d.Boxes[track], boxes) {
		d.Boxes = withEntry(d.Boxes, track, boxes, len(boxes) > 0)
	}
}

// withEntry is a copy of a map with one entry set or, unless wanted, removed. An empty one is nil.
func withEntry[V any](shared map[fate.TrackKey]V, track fate.TrackKey, value V, wanted bool) map[fate.TrackKey]V {
	entries := map[fate.TrackKey]V{}
	maps.Copy(entries, shared)
	if entries[track] = value; !wanted {
		delete(entries, track)
	}
	return pick(len(entries) > 0, nil, entries)
}

// SameOn reports whether two damages agree on a lasting track.
func (d Damage) SameOn(other Damage, track fate.TrackKey) bool {
	return d.Marked[track] == other.Marked[track] && slices.Equal(d.Boxes[track], other.Boxes[track])
}

// MarkedTracks lists, in a fixed order, the tracks that have stress in any of some damages.
func MarkedTracks(damages ...Damage) (keys []fate.TrackKey) {
	for _, damage := range damages {
		for key := range damage.Marked {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// MarkOn gives each lasting track the stress that the damage has for it.
func (d Damage) MarkOn(tracks []fate.Track) {
	for i := range tracks {
		track := &tracks[i]
		if !track.Lasts {
			continue
		}
		if track.Mode == fate.Boxes {
			for box := range track.Marked {
				track.Marked[box] = slices.Contains(d.Boxes[track.Key], track.Worth(box))
			}
		}
		track.SetStress(d.Marked[track.Key]) // which keeps boxes that add up to it
	}
}

// LastingTracks are those of the ship's tracks that last, with the stress that it carries on them.
func (s *Ship) LastingTracks(options Options) []fate.Track {
	tracks := slices.DeleteFunc(s.Tracks(options), func(track fate.Track) bool { return !track.Lasts })
	s.Damage.MarkOn(tracks)
	return tracks
}

// MostLastingStress is what a lasting track holds under the table options that give it most. It is 0 for any other track.
func (s *Ship) MostLastingStress(key fate.TrackKey) int {
	for _, track := range s.Tracks(Options{Stress: fate.Boxes, Bulk: true}) {
		if track.Key == key && track.Lasts {
			return track.Capacity()
		}
	}
	return 0
}

// fitLastingStress follows a change of design or of rules, which can shorten a lasting track or take it away.
func (s *Ship) fitLastingStress() {
	var fitted Damage
	if len(s.Damage.Marked) > 0 {
		for _, track := range s.LastingTracks(Options{Stress: fate.Boxes, Bulk: true}) {
			fitted.MarkLike(track)
		}
	}
	s.Damage.Marked, s.Damage.Boxes = fitted.Marked, fitted.Boxes
}
