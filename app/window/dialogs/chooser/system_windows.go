package chooser

import (
	"fmt"
	"runtime"
	"unsafe"

	"github.com/TheTitanrain/w32"
	"golang.org/x/sys/windows"
)

// System asks in the dialog of Windows, which stays in front of the window that owns it, and disables that meanwhile.
func System(question Question) (path string, err error) {
	runtime.LockOSThread() // Windows keeps the reason for a failure by thread
	defer runtime.UnlockOSThread()
	suggested, err := windows.UTF16FromString(question.SaveAs)
	if err != nil {
		return "", err
	}
	answer := make([]uint16, windows.MAX_LONG_PATH)
	copy(answer, suggested)
	form := w32.OPENFILENAME{Owner: w32.HWND(question.Parent), File: &answer[0], MaxFile: uint32(len(answer))}
	form.StructSize = uint32(unsafe.Sizeof(form))
	if form.Title, err = windows.UTF16PtrFromString(question.Title); err != nil {
		return "", err
	}
	if form.InitialDir, err = windows.UTF16PtrFromString(question.Folder); err != nil {
		return "", err
	}
	show := w32.GetOpenFileName
	form.Flags = w32.OFN_NOCHANGEDIR | w32.OFN_FILEMUSTEXIST
	if question.SaveAs != "" {
		show, form.Flags = w32.GetSaveFileName, w32.OFN_NOCHANGEDIR|w32.OFN_OVERWRITEPROMPT
	}
	if show(&form) {
		return windows.UTF16ToString(answer), nil
	}
	if code := w32.CommDlgExtendedError(); code != 0 {
		return "", fmt.Errorf("the file dialog failed with code %#x", code)
	}
	return "", nil
}
