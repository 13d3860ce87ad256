package chooser

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// nativeHandle is the window's number under X11, and 0 elsewhere.
func nativeHandle(window fyne.Window) (handle uintptr) {
	if native, is := window.(driver.NativeWindow); is {
		native.RunNative(func(context any) {
			if x11, is := context.(driver.X11WindowContext); is {
				handle = x11.WindowHandle
			}
		})
	}
	return handle
}
