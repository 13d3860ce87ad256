package awake

import (
	"context"
	"fmt"
	"syscall"
	"time"

	"github.com/godbus/dbus/v5"
)

// keep takes a lock from logind, which lasts for as long as its file stays open.
func keep() (release func(), err error) {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	bus, err := dbus.ConnectSystemBus(dbus.WithContext(ctx))
	if err != nil {
		return nil, fmt.Errorf("the system's D-Bus could not be reached: %w", err)
	}
	defer bus.Close()
	var lock dbus.UnixFD
	err = bus.Object("org.freedesktop.login1", "/org/freedesktop/login1").
		CallWithContext(ctx, "org.freedesktop.login1.Manager.Inhibit", 0, "sleep:idle", "Drydock", "A table is open", "block").Store(&lock)
	if err != nil {
		return nil, fmt.Errorf("logind gave no lock: %w", err)
	}
	return func() { _ = syscall.Close(int(lock)) }, nil // at worst it goes when the program ends
}
