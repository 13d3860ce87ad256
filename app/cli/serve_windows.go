package cli

import (
	"io"
	"os"

	"golang.org/x/sys/windows"
)

// switchColoursOn has a console read escapes, which the classic one prints as text until it is asked.
func switchColoursOn(out io.Writer) (on bool, restore func()) {
	var mode uint32
	file, isFile := out.(*os.File)
	if !isFile || windows.GetConsoleMode(windows.Handle(file.Fd()), &mode) != nil {
		return false, func() {}
	}
	console := windows.Handle(file.Fd())
	err := windows.SetConsoleMode(console, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	return err == nil, func() { _ = windows.SetConsoleMode(console, mode) } // at worst it goes on reading them
}
