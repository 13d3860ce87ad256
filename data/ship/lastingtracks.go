package ship

import (
	"maps"
	"slices"

	"drydock/data/fate"
)

// Mark sets the stress on a lasting track.
func (d *Damage) Mark(track fate.TrackKey, stress int) {
	if d.Marked[track] == stress && stress > 0 {
		return
	}
	marked := map[fate.TrackKey]int{}
	maps.Copy(marked, d.Marked)
	if marked[track] = stress; stress <= 0 {
		delete(marked, track)
	}
	d.Marked = pick(len(marked) > 0, nil, marked)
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
		if tracks[i].Lasts {
			tracks[i].SetStress(d.Marked[tracks[i].Key])
		}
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
	for key, stress := range s.Damage.Marked {
		fitted.Mark(key, min(stress, s.MostLastingStress(key)))
	}
	s.Damage.Marked = fitted.Marked
}
