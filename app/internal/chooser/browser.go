package chooser

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/files"
	"drydock/app/kit"
)

// browser is Drydock's own file dialog.
type browser struct {
	choice
	dialog *kit.Dialog
	folder string

	shortcuts, where, problem *fyne.Container
	list                      *entryList
	name                      *kit.Field
	// stopListing drops the answer of a slow disk, once another folder is wanted.
	stopListing func()
}

func (c choice) browse(folder string) {
	b := &browser{choice: c, shortcuts: kit.Slot(), where: kit.Slot(), problem: kit.Slot(), stopListing: func() {}}
	b.list = newEntryList(c.desk.Window.Canvas(), b.tapped)
	b.name = kit.NewField("A name, or a whole path", c.suggested, func(typed string) {
		b.list.mark(typed)
		b.complain(nil)
	})
	b.name.OnSubmitted = func(string) { b.submit() }
	verb := "Open"
	if c.saving() {
		verb = "Save"
	}
	body := kit.Column(kit.Gap, b.shortcuts, b.where, kit.Grow(b.list.content), b.problem,
		kit.Row(kit.Gap, kit.Grow(b.name), kit.NewButton("Cancel", func() { b.dialog.Close() }),
			kit.Width(kit.Scaled(96), kit.NewButton(verb, b.submit).As(kit.Primary))))
	b.dialog = kit.ShowDialog(c.desk.Window.Canvas(), c.title, 760, body)
	b.dialog.OnClosed = func() { b.stopListing() }
	b.dialog.Tall()
	b.enter(folder)
	b.name.Suggesting()
}

func (b *browser) enter(folder string) {
	b.stopListing()
	b.folder = folder
	shortcuts := kit.Flow(kit.Tight)
	for _, p := range places() {
		shortcuts.Add(kit.NewButton(p.label, func() { b.enter(p.path) }).As(kit.Outlined).ChosenIf(p.path == folder))
	}
	kit.Fill(b.shortcuts, shortcuts)
	parent := filepath.Dir(folder)
	up := kit.IconButton("Up one folder", theme.MoveUpIcon(), func() { b.enter(parent) }).As(kit.Plain).EnabledIf(parent != folder)
	kit.Fill(b.where, kit.Row(kit.Gap, up, kit.Grow(kit.Strong(shortPath(folder)).Lines(1))))
	if !b.saving() {
		b.name.Put("")
	}
	b.list.show(nil, "Looking…")
	b.complain(nil)
	kit.Focus(b.desk.Window.Canvas(), b.name)
	b.stopListing = b.desk.Background(func(_ context.Context, onUI func(func())) {
		entries, err := listFolder(folder)
		onUI(func() {
			remark := "This folder is empty."
			if err != nil {
				remark = kit.Sentence(fmt.Errorf("this folder cannot be read: %w", files.Cause(err)).Error())
			}
			b.list.show(entries, remark)
			b.list.mark(b.name.Value())
			b.dialog.Settle()
		})
	})
}

// shortPath keeps the end of a long path, which is the part that tells folders apart.
func shortPath(path string) string {
	const most = 56
	if letters := []rune(path); len(letters) > most {
		return "…" + string(letters[len(letters)-most:])
	}
	return path
}

// tapped enters a folder, or names a file. A second tap on the file chooses it.
func (b *browser) tapped(e entry) {
	switch {
	case e.folder:
		b.enter(filepath.Join(b.folder, e.name))
	case e.name == b.name.Value():
		b.submit()
	default:
		b.name.SetText(e.name)
	}
}

func (b *browser) submit() {
	typed := strings.TrimSpace(b.name.Value())
	if typed == "" {
		b.desk.Window.Canvas().Focus(b.name)
		return
	}
	switch path := typedPath(b.folder, b.name.Value()); {
	case isFolder(path):
		b.name.Put(b.suggested)
		b.enter(path)
		b.name.Suggesting()
	case os.IsPathSeparator(typed[len(typed)-1]):
		b.complain(fmt.Errorf("there is no folder %s", path))
	default:
		b.complain(b.settle(path, "", b.dialog.Close))
	}
}

func (b *browser) complain(err error) {
	if err == nil {
		kit.Fill(b.problem)
	} else {
		kit.Fill(b.problem, kit.Callout(kit.Bad, kit.Sentence(err.Error())))
	}
	b.dialog.Settle()
}
