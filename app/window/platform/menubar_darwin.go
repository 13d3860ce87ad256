//go:build !ios && !ci && !mobile && !no_native_menus

package platform

/*
#cgo CFLAGS: -x objective-c
#cgo LDFLAGS: -framework AppKit
#import <AppKit/AppKit.h>
#include <stdint.h>

static int isKeyWindow(uintptr_t window) { return [(NSWindow *)window isKeyWindow] ? 1 : 0; }
*/
import "C"

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// MenuBarOwner returns the test of whether a window is the one that the system's menu bar should serve.
func MenuBarOwner() func(fyne.Window) bool {
	return func(window fyne.Window) (inFront bool) {
		if native, ok := window.(driver.NativeWindow); ok {
			native.RunNative(func(context any) {
				mac, _ := context.(driver.MacWindowContext)
				inFront = mac.NSWindow != 0 && C.isKeyWindow(C.uintptr_t(mac.NSWindow)) != 0
			})
		}
		return inFront
	}
}
