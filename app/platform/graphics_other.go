//go:build !(linux && amd64 && !wayland && !gles && !ci && !mobile && !android)

package platform

// GraphicsLoader returns nil: here the driver is loaded on the UI thread, by LoadGraphics.
func GraphicsLoader() (load func()) { return nil }
