package awake

import (
	"errors"
	"runtime"

	"golang.org/x/sys/windows"
)

// The flags of SetThreadExecutionState.
const continuous, systemRequired = 0x80000000, 0x1

// keep gives the request a thread of its own, since Windows holds it for as long as the thread that made it lives.
func keep() (release func(), err error) {
	setState := windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState")
	granted, released := make(chan bool), make(chan struct{})
	go func() {
		runtime.LockOSThread() // never unlocked, so the thread ends with this function
		before, _, _ := setState.Call(continuous | systemRequired)
		granted <- before != 0
		<-released
	}()
	if !<-granted {
		close(released)
		return nil, errors.New("the system refused")
	}
	return func() { close(released) }, nil
}
