package sheet

import (
	"slices"
	"strconv"

	"drydock/builder"
	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/printing/internal/layout"
	"drydock/printing/internal/typeset"
)

const (
	rollWidth       = 14.0
	fatePointsWidth = 15.0
)

// rolledByCrew lists the ratings for which each crew member rolls their own skill.
func rolledByCrew(set *ship.RuleSet) []ship.RatingSpec {
	return slices.DeleteFunc(slices.Clone(set.Ratings), func(spec ship.RatingSpec) bool {
		return !set.CrewRollSkills || spec.Skill == ""
	})
}

func crewNameWidth(width float64, set *ship.RuleSet) float64 {
	return width - fatePointsWidth - rollWidth*float64(len(rolledByCrew(set)))
}

func (p *Press) crew(width float64, s *ship.Ship) block {
	set := s.RuleSet()
	if len(s.Crew) == 0 {
		return p.section(width, "Crew", "", p.list(width, nil, "Unnamed crew: roll the ratings as they stand."))
	}
	entries := make([]block, len(s.Crew))
	for i := range entries {
		entries[i] = p.crewMember(width, s, i+1)
	}
	unlisted := !set.CrewRollSkills && slices.ContainsFunc(s.Stations(), func(station ship.Station) bool {
		return station.Post != ship.Engineer && s.Holder(station) == 0
	})
	return p.crewTable(width, set, layout.Stack(1, p.list(width, entries, ""),
		p.doc.Text(width, noteType.Of(when(unlisted, "Unnamed crew hold the posts that are not listed.")))))
}

// crewTable heads rows of crew. Where there are columns of rolls, each gets a title.
func (p *Press) crewTable(width float64, set *ship.RuleSet, rows block) block {
	rolled := rolledByCrew(set)
	if len(rolled) == 0 {
		return p.section(width, "Crew", "fate points", rows)
	}
	style := noteType.At(7)
	titles := []block{p.doc.Text(crewNameWidth(width, set), style.Of("What each rolls aboard"))}
	for _, spec := range rolled {
		titles = append(titles, p.doc.Aligned(rollWidth, layout.Centre, style.Of(spec.Label)))
	}
	titles = append(titles, p.doc.Aligned(fatePointsWidth, layout.Right, style.Of("Fate points")))
	return p.section(width, "Crew", "", layout.Row(0, titles...).Heads(0.8, rows))
}

func (p *Press) crewMember(width float64, s *ship.Ship, number int) block {
	member, nameWidth := &s.Crew[number-1], crewNameWidth(width, s.RuleSet())
	if member.Vacant {
		return p.doc.Text(width, alarmType.At(10).Of("Vacant"), bodyType.In(soft).Of("   "+s.StationLabel(member.Station()))).Pad(0, 0.6)
	}
	name, post := nameAndPost(s, member)
	who := p.doc.Text(nameWidth-2, nameType.Of(typeset.Isolated(name)), bodyType.In(soft).Of("   "+post))
	// Skills that would wrap beside the rolls get the whole width below them.
	skills := noteType.At(8).In(ink).Of(skillsOf(member, fate.Rung))
	below := p.doc.Text(width, skills)
	if beside := p.doc.Text(nameWidth-2, skills); beside.Height <= below.Height {
		who, below = layout.Stack(0, who, beside), block{}
	}
	cells := []block{who.In(nameWidth, layout.Left)}
	for _, spec := range rolledByCrew(s.RuleSet()) {
		roll := builder.Aboard(s, number, spec.Key).Bonus.Total()
		cells = append(cells, layout.Stack(-0.8,
			p.doc.Aligned(rollWidth, layout.Centre, figureType.At(13).Of(fate.Signed(roll))),
			p.doc.Aligned(rollWidth, layout.Centre, noteType.At(6.5).Of(fate.Ladder(roll)))))
	}
	points := p.doc.Label(fatePointsWidth, noteType.Of("GM's pool"))
	if member.IsPlayer() {
		figure := p.doc.Label(fatePointsWidth, figureType.At(12).Of(strconv.Itoa(member.FatePoints)))
		points = layout.Level(1.5, pencilLine, figure, p.doc.Disc(pencilLine, accentPen))
	}
	return layout.Stack(0.5, layout.Level(0, 8, append(cells, points.In(fatePointsWidth, layout.Right))...), below)
}

// nameAndPost lets the post stand for a member who has no name.
func nameAndPost(s *ship.Ship, member *ship.Crew) (name, post string) {
	post = when(member.Post != "", s.StationLabel(member.Station()))
	if member.Named() || post == "" {
		return member.Label(), post
	}
	return post, ""
}

func skillsOf(member *ship.Crew, write func(int) string) string {
	var skills []string
	for _, skill := range member.ListedSkills() {
		skills = append(skills, skill.Label()+" "+write(member.Skills[skill]))
	}
	return joined(", ", skills...)
}
