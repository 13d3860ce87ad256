// Package plainjson is for MarshalJSON methods, which must leave the escaping of <, > and & to the encoder that calls them.
package plainjson

import (
	"bytes"
	"encoding/json"
)

// Marshal is json.Marshal without that escaping.
func Marshal(value any) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return text.Bytes(), err
}
