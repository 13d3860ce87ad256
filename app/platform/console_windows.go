package platform

import "syscall"

// leaveConsole lets the console close that Windows opens for a double click. Drydock is built as a
// console program there, since otherwise a prompt would neither show a command's output nor wait for it.
func leaveConsole() {
	_, _, _ = syscall.NewLazyDLL("kernel32.dll").NewProc("FreeConsole").Call() // at worst the console stays
}
