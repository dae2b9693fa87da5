package match

import (
	"slices"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/signature/expr"
)

// observationFields gives what a condition sees of an observation.
func observationFields(sig *signature.Signature, observation *signature.Observation, all []Observed) map[string]any {
	var spans record.Spans
	ongoing := false
	excerpt := len(all) > 0
	var lists valueLists
	var first signature.Captures
	names := observation.Captures()
	capturesObjects := slices.Contains(names, signature.ObjectsField)
	counted := make(map[*Occurrence]bool, len(all))
	for i, seen := range all {
		if !counted[seen.Occurrence] {
			counted[seen.Occurrence] = true
			spans = append(spans, seen.Spans()...)
		}
		ongoing = ongoing || seen.IsOngoing()
		excerpt = excerpt && seen.isInShortFile()
		lists.addPlace(seen, !capturesObjects)
		// Parts of several errors would add up to one that never happened.
		isOtherError := i > 0 && isSplitError(all[0])
		for _, captured := range seen.Match.Captures {
			lists.add(captured.Name, captured.Value)
			if captured.Value == "" || first.Get(captured.Name) != "" || isOtherError && signature.DescribesError(captured.Name) {
				continue
			}
			if sig.Private || observation.Context || !contradicts(seen, all[0]) {
				first.Set(captured.Name, captured.Value)
			}
		}
	}
	const ownFields = 14
	fields, captures := make(map[string]any, len(names)+ownFields), make(map[string]any, len(names))
	for _, name := range names {
		fields[name] = first.Get(name)
		captures[name] = lists.sorted(name)
	}
	if !capturesObjects {
		fields[signature.ObjectsField] = lists.sorted(signature.ObjectsField)
	}
	for _, name := range [...]string{"nodes", "pods", "containers", "images", "components"} {
		fields[name] = lists.sorted(name)
	}
	whole := spans.Whole()
	fields["seen"] = len(all) > 0
	fields["count"] = whole.Count
	fields["span"] = whole.Length()
	fields["ongoing"] = ongoing
	fields["excerpt"] = excerpt
	fields["blip"] = !excerpt && isBlip(all)
	fields["all"] = captures
	fields[expr.SpansKey] = spans
	return fields
}

// valueLists collects the values of each capture, and the names of what was seen.
type valueLists []valueList

type valueList struct {
	name   string
	values []string
}

func (l *valueLists) add(name, value string) {
	if value == "" {
		return
	}
	for i := range *l {
		if list := &(*l)[i]; list.name == name {
			if list.values[len(list.values)-1] != value {
				list.values = append(list.values, value)
			}
			return
		}
	}
	*l = append(*l, valueList{name, []string{value}})
}

func (l *valueLists) addPlace(seen Observed, withObject bool) {
	l.add("nodes", seen.Node.Name())
	l.add("components", seen.Component)
	if seen.Pod != nil {
		l.add("pods", seen.Pod.Name)
	}
	if seen.Container != nil {
		l.add("containers", seen.Container.Name)
		l.add("images", seen.Container.Image)
	}
	if seen.Object != nil && withObject {
		l.add(signature.ObjectsField, seen.Object.Name)
	}
}

// sorted returns the distinct values of one list.
func (l valueLists) sorted(name string) []string {
	for i := range l {
		if l[i].name == name {
			slices.Sort(l[i].values)
			l[i].values = slices.Compact(l[i].values)
			return l[i].values
		}
	}
	return nil
}

// contradicts reports whether two lines are about different things: another subject, or another value of a
// capture that both have. Their captures would add up to a failure that never happened.
func contradicts(a, b Observed) bool {
	if !Agree(a.Place, b.Place, signature.Pod) {
		return true
	}
	for _, captured := range a.Match.Captures {
		if x, y := a.Key(captured.Name), b.Key(captured.Name); x != "" && y != "" && x != y && !signature.DescribesError(captured.Name) {
			return true
		}
	}
	return false
}

// isInShortFile is the field excerpt, as format 1 defines it. The engine itself goes by
// content; see Occurrence.IsChosen.
func (s *Occurrence) isInShortFile() bool {
	const mostLines = 200
	return s.File != nil && !s.Source.IsBundle && s.File.Lines <= mostLines
}

// isBlip is the field blip. It reports whether the latest episode was short, and either the input goes on
// after it or it has often passed before.
func isBlip(all []Observed) bool {
	// The gap is longer than a crash loop's back-off, so that a loop is one episode.
	const gap, short, often = 6 * time.Minute, time.Minute, 5
	episodes := Episodes(all, gap)
	if len(episodes) == 0 || episodes[len(episodes)-1].Length() >= short {
		return false
	}
	return !slices.ContainsFunc(all, func(seen Observed) bool {
		return seen.State || len(episodes) < often && seen.Silence() <= cluster.Settling
	})
}
