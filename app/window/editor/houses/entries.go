package houses

import (
	"slices"
	"strconv"

	"drydock/data/fate"
	"drydock/data/ship"
)

// entryOf finds the entry that matches in a list of house rules, and adds the blank one where there is none.
func entryOf[E any](list *[]E, blank E, matches func(E) bool) *E {
	at := slices.IndexFunc(*list, matches)
	if at < 0 {
		at, *list = len(*list), append(*list, blank)
	}
	return &(*list)[at]
}

func ratingIn(r *ship.HouseRules, key ship.Rating) *ship.HouseRating {
	return entryOf(&r.Ratings, ship.HouseRating{Key: key}, func(e ship.HouseRating) bool { return e.Key == key })
}

func trackIn(r *ship.HouseRules, key fate.TrackKey) *ship.HouseTrack {
	return entryOf(&r.Tracks, ship.HouseTrack{Key: key}, func(e ship.HouseTrack) bool { return e.Key == key })
}

// freeKey makes a key of a label. A label that is taken gets a key of its own, and is then named as a contradiction.
func freeKey[K ~string](label string, taken func(K) bool) K {
	const mostLetters = 40
	letters := []rune(ship.KeyFor(label))
	stem := string(letters[:min(len(letters), mostLetters)])
	key := K(stem)
	for n := 2; key == "" || taken(key); n++ {
		key = K(stem + "_" + strconv.Itoa(n))
	}
	return key
}

// pruned leaves out the entries that change nothing, so that a file says only what the table does differently.
func pruned(r ship.HouseRules) ship.HouseRules {
	base := r.Base.Set()
	r.Ratings = slices.DeleteFunc(r.Ratings, func(e ship.HouseRating) bool {
		spec := base.Spec(e.Key)
		return spec != nil && !e.Off && (e.Label == "" || e.Label == spec.Label)
	})
	r.Tracks = slices.DeleteFunc(r.Tracks, func(e ship.HouseTrack) bool {
		spec := base.Track(e.Key)
		return spec != nil && e.Counts == "" && e.Before == "" && (e.Label == "" || e.Label == spec.Label) && (e.Length == nil || *e.Length == spec.Length)
	})
	r.Skills, r.Posts = prunedNames(r.Skills, base.Skills, base.SkillLabel), prunedNames(r.Posts, base.Posts, base.PostLabel)
	return r
}

func prunedNames[K ship.Skill | ship.Post](list []ship.Named[K], usual []K, label func(K) string) []ship.Named[K] {
	return slices.DeleteFunc(list, func(e ship.Named[K]) bool {
		return slices.Contains(usual, e.Key) && (e.Label == "" || e.Label == label(e.Key))
	})
}
