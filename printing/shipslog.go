package printing

import (
	"io"

	"drydock/data/shipslog"
)

// ShipsLog prints a ship's log, with any secrets marked. It heeds the paper.
func ShipsLog(w io.Writer, log shipslog.Log, settings Settings) (Report, error) {
	job, err := newJob(w, settings, 1)
	if err != nil {
		return Report{}, err
	}
	job.printer.ShipsLog(log)
	job.advance()
	return job.finish(log.Title())
}
