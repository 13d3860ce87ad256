package chooser

import (
	"runtime"

	"golang.org/x/sys/windows"
)

// openFile gives the shell the plain path, since Windows does not read the escapes of a file: URL as UTF-8.
func openFile(path string) error {
	file, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	// Some viewers are started through COM. An error here means that the thread has it already.
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE) == nil {
		defer windows.CoUninitialize()
	}
	return windows.ShellExecute(0, nil, file, nil, nil, windows.SW_SHOWNORMAL)
}
