// Package slicesx has Map, which the standard library's slices lacks.
package slicesx

// Map returns the result of convert for each item, in order.
func Map[T, R any](items []T, convert func(T) R) []R {
	results := make([]R, len(items))
	for i, item := range items {
		results[i] = convert(item)
	}
	return results
}
