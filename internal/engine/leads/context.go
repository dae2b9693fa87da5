package leads

import (
	"slices"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/engine/match"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/sliceutil"
)

// A rankContext summarises the findings that candidates are scored against.
type rankContext struct {
	// These hold when the first unexplained symptom began.
	firstOfAll record.Stamp
	firstOn    map[*cluster.Node]record.Stamp
	firstOf    map[*cluster.Pod]record.Stamp
	// explained holds the pods that a cause, or one of its effects, is about.
	explained map[*cluster.Pod]bool
	// explainedPrograms holds the control plane's programs that logged a part of an API outage
	// whose cause is known.
	explainedPrograms map[string]bool
}

// controlPlane has the programs that log many kinds of error for one outage.
var controlPlane = []string{"apiserver", "etcd", "controller-manager", "scheduler"}

func newRankContext(d Input) *rankContext {
	s := &rankContext{
		firstOn: map[*cluster.Node]record.Stamp{}, firstOf: map[*cluster.Pod]record.Stamp{},
		explained: map[*cluster.Pod]bool{}, explainedPrograms: map[string]bool{},
	}
	for _, c := range d.Instances {
		if !c.Role.IsActive() || signature.Severities[c.Signature.Severity] == "info" {
			continue
		}
		if !isOpen(c) {
			for _, trigger := range c.Triggers {
				s.explained[trigger.Pod] = true
				if slices.Contains(controlPlane, trigger.Component) && !trigger.Event && c.Incident != nil && c.Incident.HasFunction(signature.API) {
					s.explainedPrograms[trigger.Component] = true
				}
			}
			continue
		}
		began, node := c.Span.First, c.Subject().Node
		s.firstOfAll = record.Earlier(s.firstOfAll, began)
		s.firstOn[node] = record.Earlier(s.firstOn[node], began)
		for _, trigger := range c.Triggers {
			if trigger.Pod != nil {
				s.firstOf[trigger.Pod] = record.Earlier(s.firstOf[trigger.Pod], trigger.Whole().First)
			}
		}
	}
	return s
}

// explains reports whether the findings leave nothing open about a failing pod.
func (s *rankContext) explains(pod *cluster.Pod) bool {
	_, isOpen := s.firstOf[pod]
	return pod != nil && s.explained[pod] && !isOpen
}

// cameUp reports whether the start of the candidate's node went well. A few pasted lines
// do not show that by their silence.
func (t *candidate) cameUp() bool {
	if t.Node == nil {
		return true
	}
	state := t.Node.Health.State
	return state == cluster.Healthy || state == cluster.NotKnown && (!t.excerpt || !t.whole.Last.After(t.Node.Worked.Add(cluster.Settling)) && t.Node.Worked.Kind != record.NoStamp)
}

// isOfStartUp reports whether it was only ever seen while its node or container started.
func (t *candidate) isOfStartUp() bool {
	return len(t.occurrences) > 0 && sliceutil.All(t.occurrences, match.Observed.IsOnlyInStartUp)
}

// endedWithRecovery reports whether it stopped when its pod became healthy or went away.
func (t *candidate) endedWithRecovery() bool {
	if t.Pod == nil {
		return false
	}
	switch health := t.Pod.Health; health.State {
	case cluster.Gone:
		return !t.whole.Last.After(health.Since.Add(cluster.CleanUp))
	case cluster.Healthy:
		return !t.whole.Last.After(health.Since.Add(cluster.Settling))
	default:
		return false
	}
}

// isBackgroundNoise reports whether the writer keeps working despite the error, or has no part in
// running pods. Such an error is not a strong lead, however often it repeats.
func (s *rankContext) isBackgroundNoise(t *candidate) bool {
	if _, hasSymptom := s.firstOn[t.Node]; t.excerpt || hasSymptom {
		return false
	}
	onset := t.onset(t.whole.Last)
	return sliceutil.All(t.occurrences, func(o match.Observed) bool {
		isForeign := o.IsFromOtherProgram() || o.Component == record.Kubectl || o.Component == record.Minikube
		return isForeign || worksDespite(o.Occurrence, onset)
	})
}

// worksDespite reports whether the subject of an error does its work. A Ready node does, unless
// the error is new and has become nearly all that one of its programs says.
func worksDespite(o *match.Occurrence, onset record.Stamp) bool {
	switch state := o.Place.Health().State; {
	case o.Node != nil && o.Node.Worked.After(onset):
		return true
	case state == cluster.NotKnown, state == cluster.Unhealthy:
		return false
	case o.Pod != nil || o.Object != nil || o.Event || o.Host == "":
		return true
	}
	const earlierWork = 10
	return o.Before < earlierWork || o.Among+o.After > 2*o.Span.Count
}

// onset returns the start of the stretch of the candidate that leads up to at, or of
// its first if none does.
func (t *candidate) onset(at record.Stamp) record.Stamp {
	const pause = 10 * time.Minute
	times := slices.SortedFunc(slices.Values(t.times), func(a, b record.Span) int { return record.Compare(a.First, b.First) })
	onset, until := t.whole.First, t.whole.First
	for _, span := range times {
		if span.First.After(until.Add(pause)) && !span.First.After(at.Add(cluster.Settling)) {
			onset = span.First
		}
		until = record.Later(until, span.Last)
	}
	return onset
}
