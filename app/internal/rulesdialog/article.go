package rulesdialog

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"drydock/app/kit"
)

// article is a page of the manual, as Markdown. Fyne's own reading of that has no hanging bullets,
// and puts stray spaces around brackets and bold text.
type article []byte

func (a article) build() fyne.CanvasObject {
	return a.blocks(goldmark.DefaultParser().Parse(text.NewReader(a)))
}

func (a article) blocks(parent ast.Node) fyne.CanvasObject {
	column := kit.Column(0)
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Heading:
			if node.Level > 1 { // the first is the page's title, which the dialog has
				heading := kit.Title(string(node.Lines().Value(a))).Sized(float32(21 - 2*node.Level)).In(kit.Accent)
				column.Add(kit.Pad(0, kit.Gap, heading))
			}
		case *ast.List:
			column.Add(a.blocks(node))
		case *ast.ListItem:
			bullet := kit.Column(0, kit.Pad(kit.Tight, kit.Tight, kit.Strong("•").In(kit.Muted)))
			column.Add(kit.Panes(kit.Tight, bullet, kit.Grow(a.blocks(node))))
		default:
			column.Add(paragraph(a.runs(node, widget.RichTextStyleInline)))
		}
	}
	return column
}

// runs are the stretches of plain and bold text under a node.
func (a article) runs(parent ast.Node, style widget.RichTextStyle) (runs []widget.RichTextSegment) {
	var last *widget.TextSegment
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		words, plain := node.(*ast.Text)
		if !plain {
			runs, last = append(runs, a.runs(node, styleOf(node, style))...), nil
			continue
		}
		if last == nil {
			last = &widget.TextSegment{Style: style}
			runs = append(runs, last)
		}
		last.Text += string(words.Value(a))
		if words.SoftLineBreak() {
			last.Text += " "
		}
	}
	return runs
}

func styleOf(node ast.Node, around widget.RichTextStyle) widget.RichTextStyle {
	if node.Kind() == ast.KindEmphasis {
		return widget.RichTextStyleStrong
	}
	return around
}

func paragraph(runs []widget.RichTextSegment) fyne.CanvasObject {
	rich := widget.NewRichText(runs...)
	rich.Wrapping = fyne.TextWrapWord
	// Rich text has a control's padding, which this trades for a paragraph's.
	inset := theme.InnerPadding()
	return kit.Pad(-inset, kit.Tight-inset, rich)
}
