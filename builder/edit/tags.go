package edit

import "strings"

// ParseTags reads tags that were typed with commas between, each once.
func ParseTags(typed string) (tags []string) {
	seen := map[string]bool{}
	for tag := range strings.SplitSeq(typed, ",") {
		if tag = strings.TrimSpace(tag); tag != "" && !seen[tag] {
			tags, seen[tag] = append(tags, tag), true
		}
	}
	return tags
}
