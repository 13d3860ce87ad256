package chooser

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// nativeHandle is the window's number under X11 or Windows, and 0 elsewhere.
func nativeHandle(window fyne.Window) (handle uintptr) {
	if native, is := window.(driver.NativeWindow); is {
		native.RunNative(func(context any) {
			switch context := context.(type) {
			case driver.X11WindowContext:
				handle = context.WindowHandle
			case driver.WindowsWindowContext:
				handle = context.HWND
			}
		})
	}
	return handle
}
