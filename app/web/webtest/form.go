package webtest

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/require"
)

// Form is a page whose fields are being filled in. It does not change with the table.
type Form struct {
	*Client
	Shown *goquery.Document
}

// Fill starts to fill in the page that it is on.
func (c *Client) Fill() *Form { return &Form{c, c.Page()} }

func (s *Form) field(label string) *goquery.Selection {
	s.Helper()
	return s.among(s.Shown, "input, textarea", label)
}

func valueOf(field *goquery.Selection) string {
	switch {
	case field.Is("textarea"):
		return strings.ReplaceAll(field.Text(), "\n", "\r\n")
	case field.Is("select"):
		option := field.Find("option[selected]").AddSelection(field.Find("option")).First()
		return option.AttrOr("value", option.Text())
	}
	return strings.NewReplacer("\r", "", "\n", "").Replace(field.AttrOr("value", ""))
}

// Value is what the field with that label holds.
func (s *Form) Value(label string) string { return valueOf(s.field(label)) }

// Type puts a text in the field with that label.
func (s *Form) Type(label, text string) *Form {
	if field := s.field(label); field.Is("textarea") {
		field.SetText(text)
	} else {
		field.SetAttr("value", text)
	}
	return s
}

// Press submits a button's form with all its fields, and takes the page that comes back. It gives the reason for a refusal, or "".
func (s *Form) Press(caption string) (word string) {
	s.Helper()
	formOf := func(control *goquery.Selection) string {
		return control.AttrOr("form", control.Closest("form").AttrOr("id", ""))
	}
	button := s.among(s.Shown, "button[name]", caption)
	form := url.Values{button.AttrOr("name", ""): {button.AttrOr("value", "")}}
	for _, field := range s.Shown.Find("input:not([type=checkbox]), textarea, select").EachIter() {
		if formOf(field) == formOf(button) {
			form.Set(field.AttrOr("name", ""), valueOf(field))
		}
	}
	answer := s.Do(s.Request(http.MethodPost, "", form.Encode()))
	page, err := goquery.NewDocumentFromReader(strings.NewReader(answer.Text))
	require.NoError(s, err)
	require.NotZero(s, page.Find("#page").Length(), answer.Text)
	s.At, s.Shown = answer.Request.URL, page
	return page.Find("#word").Text()
}
