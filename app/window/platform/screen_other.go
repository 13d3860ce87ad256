//go:build ci || mobile || android || ios

package platform

import "image"

// WorkArea is zero: under these drivers the system sizes the window.
func WorkArea() image.Point { return image.Point{} }

// DesktopScale is 0: these drivers follow the system by themselves.
func DesktopScale() float32 { return 0 }

// CatchLostDisplay has nothing to do under these drivers.
func CatchLostDisplay(*error) {}
