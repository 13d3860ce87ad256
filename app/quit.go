package app

import (
	"context"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

// fyneGrace is how long Fyne gets to stop. Version 2.7.1 queues a last event while it closes the queue,
// and if that one is dropped, it waits for ever with its windows gone.
const fyneGrace = 2 * time.Second

// runToEnd runs Fyne and the clock until the user quits or the system asks, and then closes the library.
func (s *shell) runToEnd() error {
	running, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	s.stop = stop
	closeLibrary := sync.OnceValue(func() error {
		if s.desk.Store == nil {
			return nil
		}
		return s.desk.Store.Close()
	})
	s.app.Lifecycle().SetOnStarted(func() { go s.keepTime(running) })
	go func() {
		<-running.Done()
		time.Sleep(fyneGrace)
		_ = closeLibrary() // every change is on disk already
		os.Exit(0)
	}()
	s.app.Run()
	return closeLibrary()
}

func (s *shell) quit() {
	for _, d := range s.desks() {
		d.Window.Canvas().Unfocus() // a field that stores as it is left
	}
	s.rememberSizes()
	s.stop()
	s.app.Quit()
}
