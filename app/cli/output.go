package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"
	"unicode"

	"drydock/data/exchange"
)

// oneLine keeps users' text from moving the cursor or breaking a table.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

func (env *environment) sayf(format string, args ...any) {
	env.out.WriteString(oneLine(fmt.Sprintf(format, args...)) + "\n")
}

func (env *environment) warn(message string) {
	for line := range strings.SplitSeq(message, "\n") {
		fmt.Fprintln(env.stderr, "drydock:", oneLine(line))
	}
}

func (env *environment) sayTable(rows [][]string) error {
	table := tabwriter.NewWriter(&env.out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for i := range row {
			row[i] = oneLine(row[i])
		}
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	return table.Flush()
}

func (env *environment) sayJSON(document any) error {
	content, err := exchange.IndentedJSON(document)
	env.out.Write(content)
	return err
}
