package desk

import (
	"context"
	"io"
	"slices"

	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/printing"
)

// printJob is one thing that the print dialog offers.
type printJob struct {
	label, detail string
	// fileName has no extension.
	fileName    string
	showsDamage bool
	write       func(context.Context, io.Writer, printing.Settings) (printing.Report, error)
}

func (j printJob) id() string { return j.label + j.detail }

func shipJobs(name string, ships []ship.Ship) []printJob {
	if len(ships) == 0 {
		return nil
	}
	copies := make([]ship.Ship, len(ships)) // the job reads them on another goroutine
	for i, s := range ships {
		copies[i] = s.Clone()
	}
	damaged := slices.ContainsFunc(ships, func(s ship.Ship) bool { return s.Damage.Any() })
	job := func(layout printing.Layout, label, detail, fileName string) printJob {
		return printJob{label, detail, fileName, damaged,
			func(ctx context.Context, w io.Writer, settings printing.Settings) (printing.Report, error) {
				settings.Layout = layout
				return printing.Ships(ctx, w, copies, settings)
			}}
	}
	return []printJob{
		job(printing.Full, "Record sheet", "Everything, for a player", name),
		job(printing.Cards, "Cards", "Several to a page", name+" cards"),
	}
}

func encounterJob(e *encounter.Encounter) printJob {
	return printJob{label: "Encounter sheet", detail: "The fight as it stands", fileName: e.Name,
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

func stockJobs() []printJob {
	var jobs []printJob
	for _, set := range ship.RuleSets() {
		job := func(label string, write func(io.Writer, ship.Rules, printing.Settings) (printing.Report, error)) printJob {
			return printJob{label: label, detail: set.Title, fileName: label + ", " + set.Title,
				write: func(_ context.Context, w io.Writer, settings printing.Settings) (printing.Report, error) {
					return write(w, set.Key, settings)
				}}
		}
		jobs = append(jobs, job("Blank sheet", printing.Blank), job("Rules reference", printing.Reference))
	}
	return jobs
}
