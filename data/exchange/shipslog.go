package exchange

import (
	"io"
	"strings"

	"drydock/data/shipslog"
)

// WriteShipsLog writes a ship's log as Markdown, with any secrets marked.
func WriteShipsLog(w io.Writer, log shipslog.Log) error {
	paragraphs := []string{"# " + markdownText(log.Title()), "*" + log.Edition() + "*"}
	for _, night := range log.Nights {
		if len(night.Entries) == 0 {
			continue
		}
		paragraphs = append(paragraphs, "## "+night.Title(), "*"+night.Date()+"*")
		afterFight := false
		for _, entry := range night.Entries {
			if afterFight && entry.Fight == "" {
				paragraphs = append(paragraphs, "---")
			}
			paragraphs, afterFight = append(paragraphs, logEntryParagraphs(entry)...), entry.Fight != ""
		}
	}
	_, err := io.WriteString(w, strings.Join(paragraphs, "\n\n")+"\n")
	return err
}

func logEntryParagraphs(entry shipslog.Entry) (paragraphs []string) {
	if len(entry.Lines) == 1 && entry.Lines[0].Kind == shipslog.Written {
		line := entry.Lines[0].Entry
		for text := range strings.Lines(entry.Lines[0].Text) {
			if line.Text = text; strings.TrimSpace(text) != "" {
				paragraphs = append(paragraphs, logLine(line))
			}
		}
		return paragraphs
	}
	switch {
	case entry.SecretName():
		paragraphs = append(paragraphs, "### "+markdownText(entry.Fight)+" *(secret name)*")
	case entry.Fight != "":
		paragraphs = append(paragraphs, "### "+markdownText(entry.Fight))
	}
	if entry.Detail != "" {
		paragraphs = append(paragraphs, "*"+entry.Detail+"*")
	}
	var items []string
	for _, line := range entry.Lines {
		item := "- "
		if label := line.Kind.Label(); label != "" {
			item += "*" + label + ":* "
		}
		items = append(items, item+logLine(line.Entry))
	}
	if len(items) > 0 {
		paragraphs = append(paragraphs, strings.Join(items, "\n"))
	}
	return paragraphs
}
