package scan

import (
	"slices"
	"sync"

	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/text/prefilter"
)

// A Plan says what to look for. It can serve any number of scans at once.
type Plan struct {
	logs   []logMatcher
	states map[string][]*signature.Matcher

	filter, troubleFilter *prefilter.Filter
	// targets holds, for each of the filter's literals, what to try where it is found.
	targets []literalTargets
	// unanchored holds the positions in logs of the matchers without a literal that
	// is long enough. Their component or level has to keep them off most lines.
	unanchored []int
}

// A logMatcher is a matcher of records, with what the scan asks about it for every match.
type logMatcher struct {
	*signature.Matcher
	// needsSubject says that it makes use of the pod that a record names.
	needsSubject bool
	// isTrigger says that it is more than context, and isPrivate that a team's own signature has it.
	isTrigger, isPrivate bool
	// spellsID reports whether it could tell one id from another.
	spellsID func() bool
}

type literalTargets struct {
	text string
	logs []int
	// readers and routine are positions in notes.Readers and notes.Routine.
	readers, routine []int
	isEndWord        bool
}

// troubleWords mark a line without a level as a possible lead. endWords do so at any level.
var (
	troubleWords = []string{
		" error ", " error:", "error: ", "Error: ", "Error from", "ERROR: ", " ERROR ", " failed", "failed ", "Failed ", "[FAILED]", "failure", "fatal: ",
		" denied", "refused", "cannot ", "Cannot ", "ould not ", "nable to ", "timed out", "Exception", "forbidden", "not found",
		"o such file",
	}
	endWords = []string{
		"exit status ", "exit_status:", "exitCode=", "code=exited, status=", "code=killed", "code=dumped", "Killed process",
		"signal: killed", "segfault at",
	}
)

// NewPlan returns the plan for the given signatures.
func NewPlan(signatures []*signature.Signature) *Plan {
	plan := &Plan{states: map[string][]*signature.Matcher{}}
	isTrigger := triggersOf(signatures)
	// This has every matcher of a team's own signatures.
	ofTeam := triggersOf(slices.DeleteFunc(slices.Clone(signatures), func(s *signature.Signature) bool { return !s.Private }))
	const literalsPerSignature = 5
	expected := literalsPerSignature * len(signatures)
	literals, positions := make([]string, 0, expected), make(map[string]int, expected)
	plan.targets = make([]literalTargets, 0, expected)
	targetsOf := func(literal string) *literalTargets {
		if _, known := positions[literal]; !known {
			positions[literal] = len(literals)
			literals = append(literals, literal)
			plan.targets = append(plan.targets, literalTargets{text: literal})
		}
		return &plan.targets[positions[literal]]
	}
	matchers, needsSubject := matchersOf(signatures)
	for _, matcher := range matchers {
		if matcher.State != nil {
			plan.states[matcher.State.Kind] = append(plan.states[matcher.State.Kind], matcher)
			continue
		}
		anchors := matcher.Log.Anchors()
		if signature.Shortest(anchors) < prefilter.MinFast {
			anchors = nil
			plan.unanchored = append(plan.unanchored, len(plan.logs))
		}
		for _, anchor := range anchors {
			w := targetsOf(anchor)
			w.logs = append(w.logs, len(plan.logs))
		}
		_, isPrivate := ofTeam[matcher]
		plan.logs = append(plan.logs, logMatcher{
			Matcher: matcher, needsSubject: needsSubject[matcher],
			isTrigger: isTrigger[matcher], isPrivate: isPrivate,
			spellsID: sync.OnceValue(func() bool { return spellsID(matcher.Log) }),
		})
	}
	for i, reader := range notes.Readers {
		w := targetsOf(reader.Anchor)
		w.readers = append(w.readers, i)
	}
	for i, reader := range notes.Routine {
		w := targetsOf(reader.Anchor)
		w.routine = append(w.routine, i)
	}
	for _, word := range endWords {
		targetsOf(word).isEndWord = true
	}
	plan.filter = prefilter.New(literals)
	plan.troubleFilter = prefilter.New(troubleWords)
	return plan
}

// StateMatchers returns the matchers that look at one kind of object or fact.
func (p *Plan) StateMatchers(kind string) []*signature.Matcher { return p.states[kind] }

// needsDetail reports whether a matcher or a note reads more than the outline of a kind of object.
func (p *Plan) needsDetail(kind string) bool {
	return len(p.states[kind]) > 0 || notes.NeedsDetail(kind)
}

// matchersOf returns each matcher once, and for each whether the subject that a record
// names matters to it. Where it does not, a line that every pod has is one group and
// not thousands.
func matchersOf(signatures []*signature.Signature) (matchers []*signature.Matcher, needsSubject map[*signature.Matcher]bool) {
	needsSubject = map[*signature.Matcher]bool{}
	for _, sig := range signatures {
		for _, observation := range sig.Observations {
			isBackground := observation.Context || sig.Kind == signature.Harmless
			isCompared := observation.Clears != nil && (sig.Scope == signature.Cluster || observation.Clears.ComparesSubjects())
			needs := sig.Scope >= signature.Pod || !isBackground || isCompared
			for _, matcher := range observation.Matchers {
				needed, isShared := needsSubject[matcher]
				if !isShared {
					matchers = append(matchers, matcher)
				}
				needsSubject[matcher] = needed || needs
			}
		}
	}
	return matchers, needsSubject
}

func triggersOf(signatures []*signature.Signature) map[*signature.Matcher]bool {
	triggers := map[*signature.Matcher]bool{}
	for _, sig := range signatures {
		for _, observation := range sig.Observations {
			for _, matcher := range observation.Matchers {
				triggers[matcher] = triggers[matcher] || !observation.Context
			}
		}
	}
	return triggers
}
