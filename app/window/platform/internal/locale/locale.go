// Package locale keeps Fyne from logging an error under the C.UTF-8 locale of servers and containers.
// It does so as its packages load, so even commands would print it. Go initialises packages
// in the order of their paths as far as their imports allow, which puts this one first.
package locale

import (
	"cmp"
	"os"
	"strings"
)

func init() {
	locale := cmp.Or(os.Getenv("LANGUAGE"), os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if strings.HasPrefix(locale, "C.") {
		_ = os.Setenv("LANGUAGE", "en") // at worst the error is logged
	}
}
