package printdialog

import (
	"context"
	"io"
	"slices"

	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/printing"
)

// job is one thing that the print dialog offers.
type job struct {
	label, detail string
	// fileName has no extension.
	fileName    string
	showsDamage bool
	write       func(context.Context, io.Writer, printing.Settings) (printing.Report, error)
}

func shipJobs(name string, ships []ship.Ship) []*job {
	if len(ships) == 0 {
		return nil
	}
	copies := make([]ship.Ship, len(ships)) // the job reads them on another goroutine
	for i, s := range ships {
		copies[i] = s.Clone()
	}
	damaged := slices.ContainsFunc(ships, func(s ship.Ship) bool { return s.Damage.Any() })
	offer := func(layout printing.Layout, label, detail, fileName string) *job {
		return &job{label, detail, fileName, damaged,
			func(ctx context.Context, w io.Writer, settings printing.Settings) (printing.Report, error) {
				settings.Layout = layout
				return printing.Ships(ctx, w, copies, settings)
			}}
	}
	return []*job{
		offer(printing.Full, "Record sheet", "Everything, for a player", name),
		offer(printing.Cards, "Cards", "Several to a page", phrase.Fill("{name} cards", phrase.With{"name": name})),
	}
}

func encounterJob(e *encounter.Encounter) *job {
	return &job{label: "Encounter sheet", detail: "The fight as it stands", fileName: e.Name,
		write: func(ctx context.Context, w io.Writer, settings printing.Settings) (printing.Report, error) {
			return printing.Encounter(ctx, w, e, settings)
		}}
}

// designsIn lists the ships of an encounter, with one for all the copies of a design.
func designsIn(e *encounter.Encounter) []ship.Ship {
	var ships []ship.Ship
	for _, c := range e.Combatants {
		listed := slices.ContainsFunc(ships, func(s ship.Ship) bool { return s.ID == c.Ship.ID && s.Name == c.Ship.Name })
		if !c.OnFoot && !listed {
			ships = append(ships, c.Ship)
		}
	}
	return ships
}

func stockJobs() []*job {
	var jobs []*job
	for _, set := range ship.RuleSets() {
		offer := func(label string, write func(io.Writer, ship.Rules, printing.Settings) (printing.Report, error)) *job {
			fileName := phrase.Fill("{sheet}, {rules}", phrase.With{"sheet": label, "rules": set.Title})
			return &job{label: label, detail: set.Title, fileName: fileName,
				write: func(_ context.Context, w io.Writer, settings printing.Settings) (printing.Report, error) {
					return write(w, set.Key, settings)
				}}
		}
		jobs = append(jobs, offer("Blank sheet", printing.Blank), offer("Rules reference", printing.Reference))
	}
	return jobs
}
