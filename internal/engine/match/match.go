// Package match applies signatures to what a scan kept. It says where each signature
// fired, and nothing about whether that matters.
package match

import (
	"cmp"

	"github.com/nodesleuth/nodesleuth/internal/engine/capture"
	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/engine/relation"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/signature/expr"
)

// An Input is what the earlier stages worked out.
type Input struct {
	Files     []*scan.FileSummary
	Sources   capture.Sources
	World     *cluster.World
	Relations *relation.Graph
	Plan      *scan.Plan
	// Node, if it is set, is the only node to look at. Since leaves out older facts.
	Node   *cluster.Node
	Since  record.Stamp
	Budget *expr.Budget
}

// A Result is what the signatures saw and where they fired.
type Result struct {
	Occurrences []*Occurrence
	Fired       []*Instance
	// Misses holds, for each signature, a few subjects on which it was triggered and
	// did not fire.
	Misses map[*signature.Signature][]*Instance

	set     *signature.Set
	matches map[*signature.Matcher][]Observed
}

type matcher struct {
	Input
	*Result
}

// Run evaluates the signatures of set, which order has in the order that Order gives.
func Run(set *signature.Set, order []*signature.Signature, input Input) (*Result, error) {
	d := &matcher{input, &Result{Misses: map[*signature.Signature][]*Instance{}, set: set, matches: map[*signature.Matcher][]Observed{}}}
	d.resolveGroups()
	d.matchFacts(input.Plan, input.Since)
	if err := d.evaluateAll(order); err != nil {
		return nil, err
	}
	return d.Result, nil
}

// Seen returns all that an observation saw, whatever the subject.
func (r *Result) Seen(observation *signature.Observation) []Observed {
	var all []Observed
	for _, m := range observation.Matchers {
		all = append(all, r.matches[m]...)
	}
	return all
}

func (d *matcher) resolveGroups() {
	for _, file := range d.Files {
		if d.World.IsStale(file.File) {
			continue
		}
		for _, group := range file.Groups {
			if place := d.World.LocateGroup(file.File, group); isOfInterest(group, place) {
				d.Occurrences = append(d.Occurrences, d.resolve(file.File, group, place))
			}
		}
	}
	d.Occurrences = dropCopies(d.Occurrences)
	d.findEnds()
	for _, occurrence := range d.Occurrences {
		for i := range occurrence.Matches {
			match := &occurrence.Matches[i]
			seen := Observed{occurrence, d.World.Narrow(occurrence.File, occurrence.MatchGroup, occurrence.Place, match.Subject()), match}
			if d.isOnNode(seen.Node) {
				d.matches[match.Matcher] = append(d.matches[match.Matcher], seen)
			}
		}
	}
}

func (d *matcher) resolve(file *record.File, group *scan.MatchGroup, place cluster.Place) *Occurrence {
	occurrence := &Occurrence{
		MatchGroup: group, File: file, Source: d.Sources[file], Place: place,
		Times:     make(record.Spans, 0, len(group.Spans)),
		writerEnd: file.Clock.Place(group.WriterEnd),
	}
	for _, span := range group.Spans {
		// A record without a time takes the times of its neighbours, except in an excerpt, whose
		// lines need not be adjacent.
		if span.Last.Kind == record.NoStamp && !occurrence.Source.Excerpt {
			span.First = cmp.Or(group.Bounds.First, group.Bounds.Last)
			span.Last = group.Bounds.Last
		}
		occurrence.Times = append(occurrence.Times, file.Clock.PlaceSpan(span))
	}
	occurrence.Span = occurrence.Times.Whole()
	return occurrence
}

func (d *matcher) isOnNode(node *cluster.Node) bool {
	return d.Node == nil || node == nil || node == d.Node
}

// isOfInterest leaves out what an application logs while it runs well.
func isOfInterest(group *scan.MatchGroup, place cluster.Place) bool {
	if group.Component != record.Workload || place.Pod == nil {
		return true
	}
	return place.Pod.Health.State != cluster.Healthy && (place.Container == nil || !place.Container.RunningWell)
}
