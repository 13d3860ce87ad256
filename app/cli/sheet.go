package cli

import (
	"cmp"
	"context"
	"io"

	"drydock/printing"
)

type sheetCommand struct {
	Ships  []string        `arg:"" name:"ship" help:"Ship files, sheet PDFs, texts with share codes or pictures of QR codes."`
	Out    string          `short:"o" required:"" placeholder:"OUT.pdf" help:"The PDF to write."`
	Paper  printing.Paper  `placeholder:"PAPER" help:"One of ${papers}."`
	Layout printing.Layout `default:"full" help:"One of ${layouts}."`
}

func (c *sheetCommand) Run(env *environment) error {
	ships, err := env.readShips(c.Ships...)
	if err != nil {
		return err
	}
	saved, err := env.tableSettings()
	if err != nil {
		return err
	}
	settings := printing.Settings{
		Paper: cmp.Or(c.Paper, printing.Paper(saved.Paper)), Layout: c.Layout, Options: saved.Options, Damage: true,
	}
	var report printing.Report
	err = env.writeFile(c.Out, func(w io.Writer) (err error) {
		report, err = printing.Ships(context.Background(), w, ships, settings)
		return err
	}, c.Ships...)
	if err != nil {
		return err
	}
	if warning := report.Warning(); warning != "" {
		env.warn(c.Out + ": " + warning)
	}
	return nil
}
