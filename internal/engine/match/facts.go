package match

import (
	"slices"

	"github.com/nodesleuth/nodesleuth/internal/engine/capture"
	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/sliceutil"
)

func (d *matcher) matchFacts(plan *scan.Plan, since record.Stamp) {
	for _, kind := range signature.JoinedKinds {
		matchers := plan.StateMatchers(kind)
		if len(matchers) == 0 {
			continue
		}
		var facts []cluster.Fact
		collect := func(fact cluster.Fact) {
			if d.isOnNode(fact.Node) && !since.After(lastTimeOf(fact)) {
				facts = append(facts, fact)
			}
		}
		d.World.Facts(kind, collect)
		d.Relations.Facts(kind, collect)
		found := sliceutil.MapInParallel(facts, func(fact cluster.Fact) []*scan.Match { return d.matchFact(fact, matchers) })
		for i, matches := range found {
			d.addFact(facts[i], matches)
		}
	}
}

func (d *matcher) matchFact(fact cluster.Fact, matchers []*signature.Matcher) (matches []*scan.Match) {
	for _, matcher := range matchers {
		for _, found := range matcher.MatchState(fact.Fields, d.Budget) {
			matches = append(matches, &scan.Match{Matcher: matcher, Captures: found.Captures, Since: fact.Since})
		}
	}
	return matches
}

func (d *matcher) addFact(fact cluster.Fact, matches []*scan.Match) {
	if len(matches) == 0 {
		return
	}
	occurrence := factOccurrence(fact)
	for _, match := range matches {
		for _, name := range match.Matcher.State.Quote {
			match.Quotes = append(match.Quotes, fact.Quotes(name)...)
		}
		match.Quotes = slices.DeleteFunc(match.Quotes, func(c record.Citation) bool { return c.Text == "" })
		d.matches[match.Matcher] = append(d.matches[match.Matcher], Observed{occurrence, fact.Place, match})
	}
}

// groupOfFacts has the empty groups that all facts share, by whether they are a state.
var groupOfFacts = map[bool]*scan.MatchGroup{false: {}, true: {State: true}}

func factOccurrence(fact cluster.Fact) *Occurrence {
	fact.Span.Count = max(fact.Span.Count, 1)
	return &Occurrence{
		MatchGroup: groupOfFacts[isState(fact)], Source: &capture.Source{Collection: &capture.Collection{}},
		Place: fact.Place, Times: record.Spans{fact.Span}, Span: record.Span{}.Join(fact.Span), End: endOf(fact),
	}
}

// isState is false for a fact about something that is over: a boot, or the failures of a container that
// has stopped failing.
func isState(fact cluster.Fact) bool {
	return fact.Span.Last.Kind == record.NoStamp || fact.Container != nil && fact.Container.Failing
}

// endOf returns the time up to which the input shows the fact's subject.
func endOf(fact cluster.Fact) record.Stamp {
	switch {
	case fact.Pod != nil:
		return fact.Pod.Now
	case fact.Node != nil:
		return record.Later(fact.Node.End, fact.Node.Now)
	}
	return record.Stamp{}
}

func lastTimeOf(fact cluster.Fact) record.Stamp {
	if isState(fact) {
		return record.Later(fact.Span.Last, endOf(fact))
	}
	return fact.Span.Last
}
