package cause

import (
	"cmp"
	"slices"

	"github.com/nodesleuth/nodesleuth/internal/engine/match"
	"github.com/nodesleuth/nodesleuth/internal/signature"
)

// yieldGeneric keeps one failure from having several root causes. A generic signature knows
// only the shape of an error, so it yields to the best other cause from the same container
// or the same excerpt.
func yieldGeneric(instances []*Instance) {
	var causes []*Instance
	for _, c := range instances {
		if c.Signature.Kind == signature.Cause && len(c.Breaks) > 0 {
			causes = append(causes, c)
		}
	}
	slices.SortStableFunc(causes, func(a, b *Instance) int {
		return cmp.Or(specificityOf(b)-specificityOf(a), b.Triggers[0].LastLine-a.Triggers[0].LastLine)
	})
	for i, c := range causes {
		if specificityOf(c) == specific {
			continue
		}
		for _, better := range causes[:i] {
			if tie := tieOfErrors(better.Triggers[0], c.Triggers[0]); tie != NoTie {
				c.addLink(Link{Cause: better, Tie: tie})
				break
			}
		}
	}
}

// How specific a cause is, in rising order.
const (
	// unclassified is an error of no known class, which often only wraps an earlier one.
	unclassified = iota
	// fatalTimeout is a fatal timeout, which follows from whatever the program was waiting for.
	fatalTimeout
	plainError
	fatalError
	specific
)

func specificityOf(c *Instance) int {
	captures := c.Triggers[0].Match.Captures
	switch {
	case !c.Signature.IsGeneric():
		return specific
	case captures.Get(signature.ClassCapture) == "":
		return unclassified
	case captures.Get(signature.FatalCapture) == "":
		return plainError
	case captures.Get(signature.ClassCapture) == "timed-out":
		return fatalTimeout
	}
	return fatalError
}

func tieOfErrors(a, b match.Observed) Tie {
	switch {
	case a.IsOutput() && b.IsOutput() && a.Container != nil && a.Container == b.Container:
		return SameSubject
	case a.Source.Collection == b.Source.Collection && a.IsChosen() && b.IsChosen() && match.Agree(a.Place, b.Place, signature.Pod):
		return SameExcerpt
	}
	return NoTie
}
