// Package clock is the time by which taps are told from double taps.
package clock

import "time"

// Now is replaced by tests, so that they need not wait between taps.
var Now = time.Now
