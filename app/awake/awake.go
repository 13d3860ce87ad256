// Package awake keeps the computer from sleeping, for a command that has no window to do so.
package awake

// Keep holds off sleep until release is called, or the program ends.
func Keep() (release func(), err error) { return keep() }
