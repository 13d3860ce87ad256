//go:build !darwin || ios || ci || mobile || no_native_menus

package platform

import "fyne.io/fyne/v2"

// MenuBarOwner returns nil: here each window has a menu bar of its own, or none.
func MenuBarOwner() func(fyne.Window) bool { return nil }
