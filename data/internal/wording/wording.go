// Package wording is the small turns of phrase that the data packages share.
package wording

import (
	"strconv"
	"strings"
)

// Capitalised makes a label of a keyword.
func Capitalised(key string) string {
	if key == "" {
		return ""
	}
	return strings.ToUpper(key[:1]) + key[1:]
}

// FatePoints writes "1 fate point" or "2 fate points".
func FatePoints(count int) string {
	if count == 1 {
		return "1 fate point"
	}
	return strconv.Itoa(count) + " fate points"
}
