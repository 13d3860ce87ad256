package sheet

import (
	"embed"
	"slices"
	"strings"

	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/printing/internal/layout"
	"drydock/printing/internal/typeset"
)

// rulesFiles has core.txt, and a file for each rule set under its key. A blank line ends a section, whose first
// line is its title. In the other lines *stars* make bold, and [brackets] mark a ruling.
//
//go:embed rules/*.txt
var rulesFiles embed.FS

const (
	referenceColumns = 3
	referenceGap     = 5.0
	rulingMark       = "†"
)

var (
	rulesType  = bodyType.At(8.4)
	rulingType = typeset.Style{Face: typeset.Italic, Size: rulesType.Size, Colour: accent}
)

var outcomeTable = [][]string{
	{"Your total is", "Lower: fail", "Equal: tie", "1 or 2 more: succeed", "3 or more: with style"},
	{"Overcome", "You do not manage it", "Done, at a minor cost", "Done", "Done, and you gain a boost"},
	{"Advantage, new", "None, or a foe invokes it free", "Only a boost", "An aspect, 1 free invoke", "An aspect, 2 free invokes"},
	{"Advantage, existing", "A foe invokes it free", "1 free invoke", "1 free invoke", "2 free invokes"},
	{"Attack", "Miss; by 3 or more, foe's boost", "No hit, but a boost", "A hit of the difference", "That, or 1 less and a boost"},
}

// Reference prints a rule set on one page.
func (p *Press) Reference(set *ship.RuleSet, options ship.Options) {
	width := (p.doc.Width - (referenceColumns-1)*referenceGap) / referenceColumns
	sections := slices.Concat(p.rules(width, string(set.Key)), []block{p.costTable(width, set)},
		p.rules(width, "core"), []block{p.optionsInUse(width, set, options)})
	legend := p.doc.Aligned(50, layout.Right, rulingType.Of("Text like this is Drydock's ruling,\nnot the source's rule."+rulingMark))
	credit := p.doc.Text(p.doc.Width, noteType.At(6).Of(phrase.Fill("The rules are restated from {source}.", named("source", set.Source))+"\n"+fate.Notice))
	body := layout.Stack(3.2,
		p.topOfPage("Rules reference", p.doc.Label(p.doc.Width, titleType.At(21).Of(set.Title)), legend.Pad(0, 3)),
		p.ladder(),
		p.table(p.doc.Width, layout.Left, outcomeTable),
		layout.Columns(referenceColumns, referenceGap, 2.8, sections...))
	p.print(body.With(0, max(body.Height+2, p.doc.Height-credit.Height), credit), "Rules reference", set.Title)
}

func (p *Press) rules(width float64, name string) []block {
	file, _ := rulesFiles.ReadFile("rules/" + name + ".txt") // a test prints every rule set's
	var sections []block
	for section := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(string(file), "\r", "")), "\n\n") {
		title, text, _ := strings.Cut(section, "\n")
		var paragraphs []block
		for line := range strings.Lines(text) {
			paragraphs = append(paragraphs, p.doc.Text(width, markedUp(line)...))
		}
		sections = append(sections, p.section(width, title, "", layout.Stack(0.7, paragraphs...)))
	}
	return sections
}

func markedUp(line string) []typeset.Span {
	var spans []typeset.Span
	for i, part := range strings.Split(line, "*") {
		if i%2 == 1 {
			spans = append(spans, nameType.At(rulesType.Size).Of(part))
			continue
		}
		for part != "" {
			plain, rest, ruled := strings.Cut(part, "[")
			ruling, after, _ := strings.Cut(rest, "]")
			spans, part = append(spans, rulesType.Of(plain), rulingType.Of(ruling+when(ruled, rulingMark))), after
		}
	}
	return spans
}

func (p *Press) optionsInUse(width float64, set *ship.RuleSet, options ship.Options) block {
	var lines []block
	for _, option := range set.Options {
		chosen, other := option.Default, option.Alternative
		if option.Chosen(options) {
			chosen, other = other, chosen
		}
		lines = append(lines, p.doc.Text(width, nameType.At(rulesType.Size).Of(option.Label+". "),
			rulesType.Of(chosen+". "), rulesType.In(soft).Of(phrase.Fill("(Not in use: {choice}.)", named("choice", other)))))
	}
	return p.section(width, "Table options", "", layout.Stack(0.7, lines...))
}

func (p *Press) ladder() block {
	lowest := 0
	for fate.Ladder(lowest-1) != "" {
		lowest--
	}
	var numbers, words []string
	for rating := lowest; fate.Ladder(rating) != ""; rating++ {
		numbers, words = append(numbers, fate.Signed(rating)), append(words, fate.Ladder(rating))
	}
	width := p.doc.Width / float64(len(numbers))
	rungs := make([]block, len(numbers))
	for i := range rungs {
		rungs[i] = layout.Stack(-0.5, p.doc.Aligned(width, layout.Centre, figureType.At(11).Of(numbers[i])),
			p.doc.Aligned(width, layout.Centre, noteType.At(7).Of(words[i])))
	}
	return layout.Row(0, rungs...)
}

// table has equal columns, and titles in its first row and first column.
func (p *Press) table(width float64, align layout.Align, rows [][]string) block {
	lines := make([]block, len(rows))
	for i, row := range rows {
		cells := make([]block, len(row))
		for j, text := range row {
			style := bodyType.At(7.3)
			if i == 0 || j == 0 {
				style = nameType.At(7.3)
			}
			cells[j] = p.doc.Aligned(width/float64(len(row)), align, style.Of(text))
		}
		lines[i] = layout.Stack(0.45, layout.Row(0, cells...), p.doc.Rule(width, hairline))
	}
	return layout.Stack(0.45, lines...)
}
