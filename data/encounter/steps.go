package encounter

import (
	"maps"
	"slices"

	"drydock/data/ship"
)

// Verb is what a step of a fight file does.
type Verb string

// StepSpec describes a step of a fight file.
type StepSpec struct {
	Verb Verb
	// Needs are the keys that it cannot do without under any rules, "dice" among them.
	Needs []string
	// SpendsAdvantages is set where it may have "advantages".
	SpendsAdvantages bool
	// Action is what it declares, and Under the rules that have it. An action's own step gets both from the action.
	Action ActionKind
	Under  []ship.Procedure
}

// The steps that declare no action.
const (
	DoNext    Verb = "next"
	DoPass    Verb = "pass"
	DoConcede Verb = "concede"
	DoArrive  Verb = "arrive"
	DoGo      Verb = "go"
	DoLaunch  Verb = "launch"
	DoDock    Verb = "dock"
	DoEnd     Verb = "end"
)

var steps = map[Verb]StepSpec{}

func defineStep(spec StepSpec) { steps[spec.Verb] = spec }

func init() {
	who, both := []string{"who"}, []ship.Procedure{ship.InPhases, ship.ByHandOver}
	defineStep(StepSpec{Verb: DoNext, Under: []ship.Procedure{ship.InPhases}})
	defineStep(StepSpec{Verb: DoPass, Needs: who, Under: []ship.Procedure{ship.ByHandOver}})
	defineStep(StepSpec{Verb: DoConcede, Needs: who, Under: both})
	defineStep(StepSpec{Verb: DoArrive, Needs: who, Under: both})
	defineStep(StepSpec{Verb: DoGo, Needs: []string{"who", "to"}, Under: both})
	defineStep(StepSpec{Verb: DoLaunch, Needs: who, Under: both})
	defineStep(StepSpec{Verb: DoDock, Needs: who, Under: both})
	defineStep(StepSpec{Verb: DoEnd, Under: both})
}

// Spec describes the step. It is zero for an unknown verb.
func (v Verb) Spec() StepSpec { return steps[v] }

// Verbs lists the steps of all rule sets, in alphabetical order.
func Verbs() []Verb { return slices.Sorted(maps.Keys(steps)) }

// VerbsUnder lists the steps of one way of taking turns.
func VerbsUnder(procedure ship.Procedure) []Verb {
	return slices.DeleteFunc(Verbs(), func(v Verb) bool { return !slices.Contains(steps[v].Under, procedure) })
}
