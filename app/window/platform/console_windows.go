package platform

import (
	"log"
	"os"

	"golang.org/x/sys/windows"
)

// leaveConsole lets the console close that Windows opens for a double click. Drydock is built as a
// console program there, since otherwise a prompt would neither show a command's output nor wait for it.
//
// The console's handles die with it, and a program that is started with the standard ones
// would then fail. So each is first replaced by NUL, unless it leads to a file or a pipe.
func leaveConsole() {
	nowhere, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	if err != nil {
		return // the console stays, and all else works
	}
	for id, stream := range map[uint32]**os.File{
		windows.STD_INPUT_HANDLE: &os.Stdin, windows.STD_OUTPUT_HANDLE: &os.Stdout, windows.STD_ERROR_HANDLE: &os.Stderr,
	} {
		var mode uint32
		if windows.GetConsoleMode(windows.Handle((*stream).Fd()), &mode) == nil {
			_ = (*stream).Close() // or a late write could reach a file that has since been given the handle's number
			_ = windows.SetStdHandle(id, windows.Handle(nowhere.Fd()))
			*stream = nowhere
		}
	}
	log.SetOutput(os.Stderr)
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("FreeConsole").Call() // at worst the console stays
}
