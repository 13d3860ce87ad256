//go:build linux && amd64 && !wayland && !gles && !ci && !mobile && !android

package platform

/*
#cgo LDFLAGS: -lGL -lX11
#include <GL/glx.h>
*/
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// GraphicsLoader returns what does LoadGraphics' job on any goroutine, since GLFW readies Xlib for threads.
// It may be called when WorkArea may.
func GraphicsLoader() (load func()) {
	display := (*C.Display)(unsafe.Pointer(glfw.GetX11Display()))
	return func() {
		C.glXQueryExtensionsString(display, C.XDefaultScreen(display)) // the cheapest question that needs the driver
	}
}
