package awake

import (
	"os"
	"os/exec"
	"strconv"
)

// keep runs the system's caffeinate, which ends by itself if this program does.
func keep() (release func(), err error) {
	caffeinate := exec.Command("/usr/bin/caffeinate", "-i", "-w", strconv.Itoa(os.Getpid()))
	if err := caffeinate.Start(); err != nil {
		return nil, err
	}
	return func() { _, _ = caffeinate.Process.Kill(), caffeinate.Wait() }, nil // Wait reports the kill
}
