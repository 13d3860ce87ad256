package charsheet

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"regexp"
	"strconv"
	"strings"

	"drydock/data/ship"
)

// node is a JSON value of any shape, with its keys in order. Other programs' files are read by shape,
// so asking a node for what it lacks gives an empty one.
type node struct {
	key, scalar string
	children    []node
	// literal is set where fields of plain text are known to hold no HTML.
	literal bool
}

// These limits are far past any real sheet. They keep a file of nothing but brackets from taking hundreds of megabytes.
const (
	mostEntries = 20_000
	mostValues  = 600_000
)

type parser struct {
	tokens   *json.Decoder
	values   int
	tooLarge bool
}

// parse is for valid JSON. Past a limit it stops, and gives what it has read.
func parse(text []byte) (root node, whole bool) {
	p := parser{tokens: json.NewDecoder(bytes.NewReader(text))}
	p.tokens.UseNumber()
	root = p.next()
	return root, !p.tooLarge
}

func (p *parser) next() (n node) {
	token, _ := p.tokens.Token()
	opening, nested := token.(json.Delim)
	if !nested {
		return node{scalar: scalarOf(token)}
	}
	for p.tokens.More() {
		p.values++
		if p.tooLarge = p.tooLarge || p.values > mostValues || len(n.children) == mostEntries; p.tooLarge {
			return n
		}
		key := ""
		if opening == '{' {
			key = p.next().scalar
		}
		child := p.next()
		child.key = key
		n.children = append(n.children, child)
	}
	_, _ = p.tokens.Token()
	return n
}

// scalarOf spells a number one way, since 4.0 and 4 are the same in JSON.
func scalarOf(token json.Token) string {
	if token == nil {
		return ""
	}
	if written, isNumber := token.(json.Number); isNumber && strings.ContainsAny(string(written), ".eE") {
		if value, err := written.Float64(); err == nil {
			return strconv.FormatFloat(value, 'f', -1, 64)
		}
	}
	return fmt.Sprint(token)
}

func (n node) at(path ...string) node {
	if len(path) == 0 {
		return n
	}
	for _, child := range n.children {
		if strings.EqualFold(child.key, path[0]) {
			return child.at(path[1:]...)
		}
	}
	return node{}
}

func (n node) has(key string) bool { return n.at(key).key != "" }

func (n node) is(key string) bool { return n.at(key).scalar == "true" }

// text is the HTML at a path, as plain text.
func (n node) text(path ...string) string { return plain(n.at(path...).scalar) }

// texts is the text under each of the keys, a line apart.
func (n node) texts(keys ...string) string {
	lines := make([]string, len(keys))
	for i, key := range keys {
		lines[i] = n.text(key)
	}
	return joined(lines)
}

// The sure signs of HTML: a tag that closes or a line break, and a whole entity.
var (
	tag    = regexp.MustCompile(`(?i)</\w+>|<br\b`)
	entity = regexp.MustCompile(`&#?\w+;`)
)

// typed is for a field of plain text, where "a<b" and an address's "&copy=1" mean themselves.
// Such a field can still hold HTML, which Foundry copies in from a Fari sheet, or the escapes that Drydock writes.
func (n node) typed(path ...string) string {
	text := n.at(path...).scalar
	switch {
	case n.literal:
	case tag.MatchString(text):
		return plain(text)
	case entity.MatchString(text):
		text = html.UnescapeString(strings.ReplaceAll(text, "&nbsp;", " "))
	}
	return strings.TrimSpace(text)
}

func (n *node) markLiteral() {
	n.literal = true
	for i := range n.children {
		n.children[i].markLiteral()
	}
}

// keyword is the word under a key, however it was typed.
func (n node) keyword(key string) string { return ship.Fold(strings.Trim(n.at(key).scalar, " .")) }

// words is all the text under a node, for what has no known shape.
func (n node) words() string {
	if n.children == nil {
		return plain(n.scalar)
	}
	var parts []string
	for _, child := range n.children {
		if words := child.words(); words != "" {
			parts = append(parts, words)
		}
	}
	return strings.Join(parts, ", ")
}

// whole is the whole number under a key, or 0.
func (n node) whole(key string) int {
	value, _ := strconv.ParseFloat(strings.TrimSpace(n.at(key).scalar), 64)
	return int(value)
}

func number(text string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSuffix(strings.Replace(strings.TrimSpace(text), "−", "-", 1), ".0"))
	return n, err == nil && n >= -99 && n <= 99
}
