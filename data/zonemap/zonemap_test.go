package zonemap

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNoLinkOfATidyMapRunsBehindAZone(t *testing.T) {
	links := [][2]int{{0, 1}, {1, 2}, {2, 3}, {2, 4}, {3, 5}, {4, 5}}
	for columns := 2; columns <= 6; columns++ {
		spots := Spots(6, columns, links)
		for _, link := range links {
			a, b := spots[link[0]], spots[link[1]]
			assert.LessOrEqual(t, max(a[0]-b[0], b[0]-a[0], a[1]-b[1], b[1]-a[1]), 1, "%d columns: %v", columns, spots)
		}
	}
}

func TestSpotsTakesAnyArguments(t *testing.T) {
	assert.Empty(t, Spots(-1, 3, nil))
	assert.Equal(t, [][2]int{{0, 0}, {0, 1}}, Spots(2, 0, [][2]int{{0, 2}, {-1, 0}}))
}
