package signature

import (
	"slices"

	"github.com/nodesleuth/nodesleuth/internal/signature/strictyaml"
	"github.com/nodesleuth/nodesleuth/internal/text/failure"
)

// A FailureTest looks at the parts of an error. An empty list accepts anything.
type FailureTest struct {
	Classes []failure.Class
	Targets []failure.TargetKind
	Fatal   bool
}

// The captures that the engine itself reads.
const (
	ClassCapture  = "class"
	TargetCapture = "target"
	PeerCapture   = "peer"
	FatalCapture  = "fatal"
)

// failureCaptures are the captures that a matcher with a FailureTest has besides its own.
var failureCaptures = []string{ClassCapture, "task", "operation", TargetCapture, PeerCapture, "reason", "detail", "context", "exception", "program", FatalCapture}

// DescribesError reports whether a capture says what an error was, as opposed to whether it was fatal.
func DescribesError(capture string) bool {
	return capture != FatalCapture && slices.Contains(failureCaptures, capture)
}

func parseFailure(value strictyaml.Value) *FailureTest {
	if !value.Present() {
		return nil
	}
	m := value.Map()
	defer m.Done()
	classes := failure.Classes()
	return &FailureTest{
		Classes: parseEach(m.Get("class"), func(name strictyaml.Value) failure.Class {
			return failure.Class(classes[name.Choice(classes, 0)])
		}),
		Targets: parseEach(m.Get("target"), func(name strictyaml.Value) failure.TargetKind {
			return failure.TargetKind(failure.TargetKinds[name.Choice(failure.TargetKinds, 0)])
		}),
		Fatal: m.Get("fatal").Bool(),
	}
}

// Accepts reports whether an error passes the test. An error that the program handled passes only
// if it is also fatal.
func (t *FailureTest) Accepts(f failure.Failure) bool {
	return (f.Fatal || !f.Handled && !t.Fatal) &&
		(len(t.Classes) == 0 || slices.Contains(t.Classes, f.Class)) &&
		(len(t.Targets) == 0 || slices.Contains(t.Targets, f.TargetKind))
}

// AddFailure adds the parts of an error that program wrote. The matcher's own captures stay.
func (m *LogMatch) AddFailure(f failure.Failure, program string) {
	m.Captures = slices.Grow(m.Captures, len(failureCaptures)/2)
	fatal := ""
	if f.Fatal {
		fatal = "true"
	}
	for i, part := range []string{string(f.Class), f.Task, f.Operation, f.Target, f.Peer, f.Reason, f.Detail, f.Context, f.Exception, program, fatal} {
		if name := failureCaptures[i]; part != "" && m.Captures.Get(name) == "" {
			m.Captures.Set(name, part)
		}
	}
}

// anchors returns literals such that every accepted error contains at least one, or nil.
func (t *FailureTest) anchors() []string {
	if t == nil {
		return nil
	}
	anchors := failure.Phrases(t.Classes)
	for i, phrase := range anchors {
		anchors[i] = PlainRun(phrase)
	}
	return anchors
}

// IsGeneric reports whether s is a built-in catch-all that matches the parsed error of any program.
// Every more specific signature takes priority over it.
func (s *Signature) IsGeneric() bool {
	return !s.Private && s.Family && s.LastResort && slices.ContainsFunc(s.Observations, func(o *Observation) bool {
		return !o.Context && slices.ContainsFunc(o.Matchers, func(m *Matcher) bool { return m.Log != nil && m.Log.Failure != nil })
	})
}
