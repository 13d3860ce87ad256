//go:build !windows

package cli

import "io"

// switchColoursOn has nothing to do where every terminal reads escapes.
func switchColoursOn(io.Writer) (on bool, restore func()) { return true, func() {} }
