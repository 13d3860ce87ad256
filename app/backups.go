package app

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
	"drydock/data/store"
)

const (
	backupTimeLayout = "Mon 2 Jan 2006, 15:04"
	mostBackupsShown = 20
)

// backupSource opens a backup, away from the UI thread.
type backupSource func() (io.ReadCloser, error)

func backupAt(path string) backupSource {
	return func() (io.ReadCloser, error) { return os.Open(path) }
}

func (s *shell) showBackups() { s.offerBackups("Back up and restore", nil) }

func (s *shell) offerBackups(title string, warning fyne.CanvasObject) {
	var dialog *kit.Dialog
	restore := func(from backupSource) {
		dialog.Close()
		s.restore(from)
	}
	backUp := kit.NewButton("Back up to a file", func() {
		dialog.Close()
		s.backUp()
	}).WithDetail("Every ship and encounter, as one file").WithIcon(theme.DocumentSaveIcon())
	fromFile := kit.NewButton("Restore from a file", func() {
		dialog.Close()
		s.chooseBackup(s.restore)
	}).WithDetail("What is here now is backed up first").WithIcon(theme.HistoryIcon())
	dialog = kit.ShowDialog(s.desk.Window.Canvas(), title, 640,
		kit.Column(kit.Wide, warning, kit.Even(kit.Gap, kit.Scaled(250), backUp, fromFile), s.backupList(restore)))
}

func (s *shell) chooseBackup(use func(backupSource)) {
	s.desk.ChooseFile(func(_ string, file io.ReadCloser) {
		use(func() (io.ReadCloser, error) { return file, nil })
	})
}

func (s *shell) backupList(restore func(backupSource)) fyne.CanvasObject {
	list := kit.Section("Backups that Drydock has made")
	backups, err := store.Backups(s.config.DataDir)
	switch {
	case err != nil:
		list.Add(kit.Callout(kit.Warn, kit.Sentence(err.Error())))
	case len(backups) == 0:
		list.Add(kit.Body("None yet. One is made for each hour in which something changes.").In(kit.Muted))
	}
	for _, backup := range backups[:min(len(backups), mostBackupsShown)] {
		taken := backup.Taken.Format(backupTimeLayout)
		list.Add(kit.Row(kit.Gap, kit.Grow(kit.Body(taken)), kit.Badge(kit.Muted, backup.Reason),
			kit.NewButton("Restore", func() { restore(backupAt(backup.Path)) }).Named("Restore the backup of "+taken).As(kit.Outlined)))
	}
	return list
}

func (s *shell) backUp() {
	library := s.desk.Store
	var content bytes.Buffer
	s.working("Backing up the library…", func() error { return library.Backup(&content) }, func(err error) {
		if err != nil {
			s.desk.Notices.Fail(fmt.Errorf("no backup was made: %w", err))
			return
		}
		s.desk.Save("Drydock backup "+time.Now().Format(time.DateOnly)+".db", func(w io.Writer) error {
			_, err := content.WriteTo(w)
			return err
		})
	})
}

func (s *shell) restore(from backupSource) {
	library, began := s.desk.Store, time.Now()
	s.working("Restoring the library…", func() error { return withBackup(from, library.Restore) }, func(err error) {
		if err != nil {
			s.desk.Notices.Fail(fmt.Errorf("nothing was restored: %w", err))
			return
		}
		s.lastTrouble = ""
		s.applySettings(s.desk.Settings())
		s.reload()
		var undo func()
		// A damaged library is set aside and not backed up, and then there is no way back to offer.
		if backups, _ := store.Backups(library.Dir()); len(backups) > 0 && backups[0].Taken.After(began) {
			undo = func() { s.restore(backupAt(backups[0].Path)) }
		}
		s.desk.Notices.Offer("The library is restored.", "Undo", undo)
	})
}

func withBackup(from backupSource, use func(io.Reader) error) error {
	file, err := from()
	if err != nil {
		return err
	}
	defer file.Close()
	return use(file)
}

// working says what is going on while slow work is done off the UI thread.
func (s *shell) working(news string, work func() error, done func(error)) {
	s.desk.Notices.Tell(news)
	s.desk.Background(func(_ context.Context, onUI func(func())) {
		err := work()
		onUI(func() {
			s.desk.Notices.Clear()
			done(err)
		})
	})
}
