package charsheet

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

var (
	lineTags = []atom.Atom{
		atom.P, atom.Div, atom.Li, atom.Ul, atom.Ol, atom.Tr, atom.Hr, atom.Blockquote, atom.Pre,
		atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6,
	}
	unseenTags = []atom.Atom{atom.Script, atom.Style}
	// foundryLink is how Foundry writes a link to something in its world, which its reader sees as the caption.
	foundryLink = regexp.MustCompile(`@\pL+\[[^\]]*\]\{([^}]*)\}`)
)

// plain is HTML as a reader sees it, with a line for each paragraph. A link keeps its address.
func plain(markup string) string {
	var seen strings.Builder
	var link string
	tokens, unseen := html.NewTokenizer(strings.NewReader(markup)), false
	for tokens.Next() != html.ErrorToken {
		raw := string(tokens.Raw())
		switch token := tokens.Token(); {
		case token.Type == html.TextToken && !unseen:
			seen.WriteString(foundryLink.ReplaceAllString(token.Data, "$1"))
		case token.Type == html.StartTagToken && token.DataAtom == 0 && !strings.ContainsAny(raw, "=:"):
			seen.WriteString(raw) // somebody's own angle brackets
		case slices.Contains(unseenTags, token.DataAtom):
			unseen = token.Type == html.StartTagToken
		case token.DataAtom == atom.Br, slices.Contains(lineTags, token.DataAtom):
			seen.WriteString("\n")
		case token.DataAtom == atom.Td || token.DataAtom == atom.Th:
			seen.WriteString(" ")
		case token.DataAtom == atom.A && token.Type == html.StartTagToken:
			link = attribute(token, "href")
		case token.DataAtom == atom.A && strings.HasPrefix(link, "http") && !strings.HasSuffix(seen.String(), link):
			seen.WriteString(" (" + link + ")")
		}
	}
	seen.Write(tokens.Raw()) // a bracket that never closed
	var lines []string
	for line := range strings.Lines(strings.ReplaceAll(seen.String(), "\u200b", "")) {
		if line = oneLine(line); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

func attribute(token html.Token, key string) string {
	for _, given := range token.Attr {
		if given.Key == key {
			return given.Val
		}
	}
	return ""
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
