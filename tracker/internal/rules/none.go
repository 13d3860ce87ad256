package rules

import "drydock/data/encounter"

// None is the procedure of unknown rules, under which nobody can do anything.
// It answers only questions, since the tracker refuses every command first.
func None() Set { return none{} }

type none struct{ Set }

func (none) Phases() []Phase                                              { return nil }
func (none) Period() Period                                               { return Period{Name: "Round", Numbered: "Round {n}"} }
func (none) Guidance(*encounter.Encounter) string                         { return "This release cannot play these rules." }
func (none) Able(*encounter.Combatant) bool                               { return false }
func (none) Present(*encounter.Combatant) bool                            { return false }
func (none) Order(*encounter.Encounter) []encounter.Actor                 { return nil }
func (none) Up(*encounter.Encounter) encounter.Actor                      { return encounter.Actor{} }
func (none) Successors(*encounter.Encounter) []encounter.Actor            { return nil }
func (none) Candidates(*encounter.Encounter, encounter.Actor) []Candidate { return nil }
func (none) Variants(*encounter.Encounter, encounter.Action) []Variant    { return nil }
func (none) Refusal(*encounter.Encounter, encounter.Action) string        { return "unknown rules" }
func (none) Title(*encounter.Encounter, encounter.Action) Text            { return Text{} }
func (none) Judge(*encounter.Encounter, *encounter.Roll) Effect           { return Effect{} }

func (none) Helpers(*encounter.Encounter, *encounter.Roll) []encounter.Actor { return nil }

func (none) Prepare(*encounter.Encounter, *encounter.Roll) error { return ErrNoAction }
