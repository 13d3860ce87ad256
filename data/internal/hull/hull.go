// Package hull turns text into the seed of a ship's drawing, and makes ids that hold such a seed.
// With one of those a ship keeps its looks under a new id, and its file needs no "drawing", which would raise its version.
package hull

import (
	"encoding/binary"
	"hash/fnv"
	"math/rand/v2"
	"strconv"

	"github.com/google/uuid"
)

// ownLayout is the version of UUID whose bits are free for a program's own use.
const ownLayout = 8

// Seed reads 16 hex digits or an id from NewID as the seed that they hold, and hashes any other text.
func Seed(text string) uint64 {
	if seed, err := strconv.ParseUint(text, 16, 64); err == nil && len(text) == 16 {
		return seed
	}
	if id, err := uuid.Parse(text); err == nil && id.Version() == ownLayout {
		return uint64(binary.BigEndian.Uint32(id[:4]))<<32 | uint64(binary.BigEndian.Uint32(id[12:]))
	}
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text)) // a hash takes everything
	return rand.NewPCG(hash.Sum64(), 0).Uint64()
}

// NewID has half of the seed at each end, and 58 random bits between.
func NewID(seed uint64) string {
	id := uuid.New()
	id[6] = id[6]&0x0f | ownLayout<<4
	binary.BigEndian.PutUint32(id[:4], uint32(seed>>32))
	binary.BigEndian.PutUint32(id[12:], uint32(seed))
	return id.String()
}
