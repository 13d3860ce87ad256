package houses

import (
	"strconv"

	"fyne.io/fyne/v2"

	"drydock/app/kit"
	"drydock/builder"
	"drydock/data/phrase"
	"drydock/data/ship"
)

func (c *controls) budget() fyne.CanvasObject {
	set := c.set()
	base := c.stepper(kit.Stepper{Name: "base points", Value: set.BasePoints, Low: -ship.MaxNumber}, func(r *ship.HouseRules, n int) { r.Budget.Base = n })
	perLevel := c.stepper(kit.Stepper{Name: "points per level", Value: set.PointsPerLevel}, func(r *ship.HouseRules, n int) { r.Budget.PerLevel = &n })
	cost := c.stepper(kit.Stepper{Name: "stunt cost", Value: set.StuntCost}, func(r *ship.HouseRules, n int) { r.StuntCost = &n })
	free := c.stepper(kit.Stepper{Name: "free stunts", Value: set.FreeStunts}, func(r *ship.HouseRules, n int) { r.FreeStunts = n })
	remark := "Steps above the level cost 2"
	if set.LevelOptional {
		remark = "For ships that use point-buy. Steps above the level cost 2"
	}
	return kit.Panel(heading("Budget", remark), following(&c.redraws, c.budgets),
		kit.Even(kit.Gap, kit.Scaled(290), setting("Points to begin", base), setting("For each level", perLevel)),
		kit.Even(kit.Gap, kit.Scaled(290), setting("A stunt costs", cost), setting("Free stunts", free)), kit.Rule(),
		c.span("Levels", "level", ship.Range{set.MinLevel, set.MaxLevel}, 0, nil, func(r *ship.HouseRules) **ship.Range { return &r.Limits.Level }),
		c.span("Aspects", "aspects", ship.Range{set.MinAspects, set.MaxAspects}, 0, nil, func(r *ship.HouseRules) **ship.Range { return &r.Limits.Aspects }))
}

// budgets charts the points of the first few levels.
func (c *controls) budgets() fyne.CanvasObject {
	const mostLevels, least = 8, 30
	set := c.set()
	var points []int
	top := least
	for level := set.MinLevel; level <= set.MaxLevel && len(points) < mostLevels; level++ {
		budget := builder.Assess(ship.Ship{Rules: set.Key, House: set.House, Level: &level}).Budget
		points, top = append(points, budget), max(top, budget)
	}
	chart := kit.Row(kit.Tight)
	for i, budget := range points {
		bar := kit.Height(kit.Scaled(44)*float32(budget)/float32(top), kit.Box{Fill: kit.Accent, Square: true}.Around(0, 0, kit.Spring()))
		chart.Add(kit.Grow(kit.Column(2, kit.Height(kit.Scaled(44), kit.Column(0, kit.Spring(), bar)),
			kit.Strong(strconv.Itoa(budget)).Lines(1).Aligned(fyne.TextAlignCenter),
			kit.Small(phrase.Numbered("Level {n}", set.MinLevel+i)).Lines(1).Aligned(fyne.TextAlignCenter))))
	}
	return kit.Row(0, kit.Height(kit.Scaled(86), kit.Spring()), kit.Grow(chart)) // the steppers below hold still, even with no levels
}
