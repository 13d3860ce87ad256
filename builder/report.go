package builder

import "drydock/data/ship"

// Report is the verdict on a design.
type Report struct {
	// Priced is false for a ship with no level, which has no budget and no bill.
	Priced bool
	// HouseRule is set where the point-buy is ours and not the source's.
	HouseRule     bool
	Budget, Spent int
	Bill          []CostLine
	// Problems make the ship illegal. Advice never does.
	Problems, Advice []string
}

// Legal reports whether the ship keeps every building rule.
func (r Report) Legal() bool { return len(r.Problems) == 0 }

// Assess prices and judges a ship.
func Assess(s ship.Ship) Report {
	var report Report
	if set := s.RuleSet(); s.Level != nil {
		report = Report{Priced: true, HouseRule: set.LevelOptional, Budget: set.PointsPerLevel * min(max(*s.Level, 0), absurdRating), Bill: bill(&s)}
		for _, line := range report.Bill {
			report.Spent += line.Points
		}
	}
	report.Problems = problems(&s, report)
	report.Advice = advice(&s, report)
	return report
}
