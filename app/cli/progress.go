package cli

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"drydock/data/phrase"
)

// progressLine is one line of a terminal, written over as a forecast goes on. A short one shows none.
type progressLine struct {
	terminal io.Writer
	from     time.Time
	width    int
}

func newProgressLine(stderr io.Writer) *progressLine {
	line := &progressLine{terminal: io.Discard, from: time.Now().Add(time.Second / 2)}
	if file, is := stderr.(*os.File); is {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			line.terminal = file
		}
	}
	return line
}

func (p *progressLine) show(done, total int) {
	if time.Now().After(p.from) {
		text := phrase.Fill("Fights played: {done} of {total}", phrase.With{"done": strconv.Itoa(done), "total": strconv.Itoa(total)})
		p.width = utf8.RuneCountInString(text)
		fmt.Fprint(p.terminal, "\r", text)
	}
}

func (p *progressLine) clear() {
	if p.width > 0 {
		fmt.Fprint(p.terminal, "\r", strings.Repeat(" ", p.width), "\r")
	}
}
