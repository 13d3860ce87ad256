package sheet

import (
	"fmt"
	"slices"
	"strings"
)

// joined joins the parts that are not blank.
func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool {
		return strings.TrimSpace(part) == ""
	}), separator)
}

func counted(count int, thing string) string {
	if count == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", count, thing)
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// tally lists the distinct items in the order of their first appearance, and counts each.
func tally[T comparable](items []T) (distinct []T, counts map[T]int) {
	counts = map[T]int{}
	for _, item := range items {
		if counts[item]++; counts[item] == 1 {
			distinct = append(distinct, item)
		}
	}
	return distinct, counts
}

// times marks an entry that stands for several alike.
func times(text string, count int) string { return text + when(count > 1, fmt.Sprintf(" ×%d", count)) }
