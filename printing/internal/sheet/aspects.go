package sheet

import (
	"drydock/printing/internal/layout"
	"drydock/printing/internal/typeset"
)

func (p *Press) aspects(width float64, aspects []aspect, style typeset.Style) block {
	entries := make([]block, len(aspects))
	for i, a := range aspects {
		entries[i] = p.bulleted(a, style, p.doc.Prose(width-bulletWidth(style), a.spans(style)...))
	}
	return layout.Stack(style.Size/20, entries...)
}

func (a aspect) spans(style typeset.Style) []typeset.Span {
	return []typeset.Span{style.Of(a.name), noteType.At(min(style.Size-1.5, 8)).Of("   " + a.note)}
}

func bulletWidth(style typeset.Style) float64 { return style.Size / 3 }

// bulleted puts a diamond before the first line of an aspect's text, on the side from which it is read.
func (p *Press) bulleted(a aspect, style typeset.Style, text block) block {
	diamond, margin := p.doc.Polygon(4, style.Size/7, solidPen), layout.Space(bulletWidth(style), 0)
	if typeset.RunsRightToLeft(a.name) {
		return layout.Row(0, text, margin.With(margin.Width-diamond.Width-0.2, style.Size/6, diamond)).Whole(shortBlock)
	}
	return layout.Row(0, margin.With(0.2, style.Size/6, diamond), text).Whole(shortBlock)
}
