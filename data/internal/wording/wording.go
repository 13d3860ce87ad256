// Package wording is the small turns of phrase that the data packages share.
package wording

import "strings"

// Capitalised makes a label of a keyword.
func Capitalised(key string) string {
	if key == "" {
		return ""
	}
	return strings.ToUpper(key[:1]) + key[1:]
}
