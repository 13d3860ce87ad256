package kit

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

const newsLifetime = 12 * time.Second

// Notices is the strip at the foot of a window that tells what happened. News fades; errors stay until closed.
type Notices struct {
	strip, root *fyne.Container
	fades       time.Time
}

// NewNotices returns the strip, and content with the strip under it.
func NewNotices(content fyne.CanvasObject) (*Notices, *fyne.Container) {
	n := &Notices{strip: Slot()}
	n.root = Column(0, Grow(content), n.strip)
	return n, n.root
}

// Tell shows news.
func (n *Notices) Tell(text string) { n.Offer(text, "", nil) }

// Offer shows news with a button, such as Undo.
func (n *Notices) Offer(text, action string, onTap func()) {
	var button fyne.CanvasObject
	if onTap != nil {
		button = NewButton(action, func() { n.Clear(); onTap() }).As(Chosen)
	}
	n.show(Accent, text, button)
	n.fades = time.Now().Add(newsLifetime)
}

// Fail shows an error.
func (n *Notices) Fail(err error) {
	n.show(Bad, Sentence(err.Error()), nil)
	n.fades = time.Time{}
}

// Clear takes the notice away.
func (n *Notices) Clear() {
	n.fades = time.Time{}
	if len(n.strip.Objects) > 0 {
		Fill(n.strip)
		Settle(n.root)
	}
}

// Tick lets old news fade. The window calls it now and then, so that no timer of ours touches a widget.
func (n *Notices) Tick(now time.Time) {
	if !n.fades.IsZero() && now.After(n.fades) {
		n.Clear()
	}
}

func (n *Notices) show(colour Colour, text string, button fyne.CanvasObject) {
	line := Row(Gap, Grow(Body(text).Lines(3)), button, IconButton("Dismiss", theme.CancelIcon(), n.Clear))
	Fill(n.strip, Box{Fill: Surface, Wash: colour, Stripe: colour, Square: true}.Around(Wide+2, Tight, line))
	Settle(n.root)
}

// Sentence gives a message a capital and a full stop.
func Sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + "."
}
