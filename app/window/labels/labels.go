// Package labels words the choices and figures of controls, for all screens alike.
package labels

// Of words each item.
func Of[T any](items []T, label func(T) string) []string {
	worded := make([]string, len(items))
	for i, item := range items {
		worded[i] = label(item)
	}
	return worded
}
