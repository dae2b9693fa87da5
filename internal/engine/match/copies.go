package match

import (
	"cmp"
	"slices"
	"time"

	"github.com/cespare/xxhash/v2"

	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
)

// copyKey is equal for the copies of one stream in several files.
type copyKey struct {
	node     *cluster.Node
	pod      *cluster.Pod
	event    bool
	template string
	captures uint64
}

// copySlack allows for copies that are stamped by different clocks.
const copySlack = time.Minute

// dropCopies counts each line once when several files hold the same log. The file with the most
// lines counts in full, and the others only for times that it does not cover.
func dropCopies(occurrences []*Occurrence) []*Occurrence {
	groups := make(map[copyKey][]*Occurrence, len(occurrences))
	for _, s := range occurrences {
		if !s.State {
			key := copyKey{s.Node, s.Pod, s.Event, s.Template, s.CapturesKey()}
			groups[key] = append(groups[key], s)
		}
	}
	for _, group := range groups {
		if group[0].File != group[len(group)-1].File {
			trimCopies(group)
		}
	}
	return slices.DeleteFunc(occurrences, func(s *Occurrence) bool { return len(s.Times) == 0 })
}

// CapturesKey is equal for occurrences whose matches captured the same.
func (s *Occurrence) CapturesKey() (key uint64) {
	for _, match := range s.Matches {
		for _, captured := range match.Captures {
			key += xxhash.Sum64String(captured.Value) * (xxhash.Sum64String(captured.Name) | 1)
		}
	}
	return key
}

// trimCopies takes a group that is sorted by file.
func trimCopies(group []*Occurrence) {
	type copyOfStream struct {
		occurrences []*Occurrence
		whole       record.Span
	}
	var copies []copyOfStream
	for i, s := range group {
		if i == 0 || s.File != group[i-1].File {
			copies = append(copies, copyOfStream{})
		}
		c := &copies[len(copies)-1]
		c.occurrences = append(c.occurrences, s)
		c.whole = c.whole.Join(s.Span)
	}
	slices.SortStableFunc(copies, func(a, b copyOfStream) int {
		return cmp.Or(b.whole.Count-a.whole.Count, rankOfKind(a.whole.Last)-rankOfKind(b.whole.Last))
	})
	for i, c := range copies {
		for _, earlier := range copies[:i] {
			if isOtherRun(c.occurrences[0], earlier.occurrences[0]) {
				continue
			}
			for _, s := range c.occurrences {
				s.Times = slices.DeleteFunc(s.Times, func(span record.Span) bool {
					gap, _ := span.Gap(earlier.whole)
					return gap <= copySlack
				})
				s.Span = s.Times.Whole()
			}
		}
	}
}

func rankOfKind(stamp record.Stamp) int {
	if stamp.Kind == record.NoStamp {
		return int(record.Age) + 1
	}
	return int(stamp.Kind)
}

func isOtherRun(a, b *Occurrence) bool {
	return a.Container != b.Container && a.Container != nil && b.Container != nil ||
		a.File.HasRestart && b.File.HasRestart && a.File.Restart != b.File.Restart
}
