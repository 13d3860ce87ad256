// Package picturedialog takes a user's picture for a ship or a person: it asks for the file, and lets them crop it.
package picturedialog

import (
	"context"
	"fmt"
	"image"
	"io"

	"drydock/app/internal/chooser"
	"drydock/app/internal/desk"
	"drydock/app/internal/files"
	"drydock/app/kit"
	"drydock/data/phrase"
	"drydock/data/picture"
)

// Choose asks for a file, and goes on as Crop does.
func Choose(d *desk.Desk, whose string, use func(picture.Picture)) {
	chooser.Open(d, titleFor(whose), func(file files.Source) { Crop(d, file, whose, use) })
}

func titleFor(whose string) string {
	return phrase.Fill("A picture for {name}", phrase.With{"name": kit.Shorten(whose, 40)})
}

// Crop shows a file's picture in a frame, and calls use with what is in the frame unless the user cancels.
func Crop(d *desk.Desk, file files.Source, whose string, use func(picture.Picture)) {
	fail := func(err error) { d.Notices.Fail(fmt.Errorf("the file %s was not used: %w", file.Name, err)) }
	d.Background(func(_ context.Context, onUI func(func())) {
		whole, uncut, err := read(file)
		var preview image.Image
		if err == nil {
			preview, err = uncut.Image()
		}
		if err != nil {
			onUI(func() { fail(err) })
			return
		}
		onUI(func() {
			show(d, whose, newCropper(preview, whole.Bounds()), func(part image.Rectangle) {
				if part == whole.Bounds() {
					use(uncut)
					return
				}
				d.Background(func(_ context.Context, onUI func(func())) {
					cropped, err := whole.Crop(part)
					if err != nil {
						onUI(func() { fail(err) })
						return
					}
					onUI(func() { use(cropped) })
				})
			})
		})
	})
}

func read(file files.Source) (whole picture.Original, uncut picture.Picture, err error) {
	err = file.Read(func(r io.Reader) (err error) {
		whole, err = picture.Decode(r)
		return err
	})
	if err == nil {
		uncut, err = whole.Crop(whole.Bounds())
	}
	return whole, uncut, err
}

func show(d *desk.Desk, whose string, frame *cropper, accept func(image.Rectangle)) {
	var dialog *kit.Dialog
	surface := d.Window.Canvas()
	done := kit.NewButton("Use this picture", func() {
		dialog.Close()
		accept(frame.part())
	}).As(kit.Primary)
	// All of it must be in view, since a finger on the picture does not scroll the dialog.
	height := min(max(surface.Size().Height-5*kit.Target()-kit.Scaled(30), 140), 460)
	dialog = kit.ShowDialog(surface, titleFor(whose), 700, kit.Column(kit.Gap, kit.Height(height, frame),
		kit.Row(kit.Gap, kit.Grow(kit.Small("Drag a corner to crop, or the frame to move it.").Lines(3)),
			kit.NewButton("Whole", frame.takeWhole).As(kit.Outlined), kit.NewButton("Square", frame.takeSquare).As(kit.Outlined))),
		kit.NewButton("Cancel", func() { dialog.Close() }), done)
	d.Focus(done)
}
