//go:build !windows

package platform

func leaveConsole() {}
