//go:build !ci && !mobile && !android && !ios

package platform

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// WorkArea is the main screen's size in pixels, less its panels, or zero where that is not known.
// It may be called on the UI thread once Fyne has made a window.
func WorkArea() image.Point {
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return image.Point{}
	}
	_, _, width, height := monitor.GetWorkarea()
	return image.Pt(width, height)
}

// LoadGraphics makes the system load its OpenGL driver, which is most of the cost of a first window,
// so that other work can go on meanwhile. It may be called when WorkArea may.
func LoadGraphics() {
	glfw.WindowHint(glfw.Visible, glfw.False)
	if window, _ := glfw.CreateWindow(1, 1, "", nil, nil); window != nil { // Fyne reports a failure when it tries the same
		window.Destroy()
	}
	glfw.DefaultWindowHints()
}
