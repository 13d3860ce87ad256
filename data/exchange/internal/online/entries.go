package online

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
)

// entries is one of Foundry's objects, keyed by the base64 of each name. It keeps its order, which Foundry
// shows unless it sorts by name: in the order of the keys, Moderate would come before Mild.
type entries[T any] []entry[T]

type entry[T any] struct {
	name  string
	value T
}

func (e *entries[T]) add(name string, value T) { *e = append(*e, entry[T]{name, value}) }

// MarshalJSON implements json.Marshaler.
func (e entries[T]) MarshalJSON() ([]byte, error) {
	object := []byte("{")
	for i, entry := range e {
		value, err := json.Marshal(entry.value)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			object = append(object, ',')
		}
		object = fmt.Appendf(object, "%q:%s", base64.RawStdEncoding.EncodeToString([]byte(entry.name)), value)
	}
	return append(object, '}'), nil
}
