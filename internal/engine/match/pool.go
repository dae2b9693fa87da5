package match

import (
	"cmp"
	"slices"

	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
)

// A pool holds all that one observation saw, indexed by subject.
type pool struct {
	observation *signature.Observation
	all         []Observed
	// byNode and byPod hold positions in all; a nil key has the unknown ones.
	// withoutPod is byNode for what names no pod.
	byNode, withoutPod map[*cluster.Node][]int
	byPod              map[*cluster.Pod][]int
}

func (d *matcher) poolOf(sig *signature.Signature, observation *signature.Observation) *pool {
	p := &pool{observation, nil, map[*cluster.Node][]int{}, map[*cluster.Node][]int{}, map[*cluster.Pod][]int{}}
	for _, matcher := range observation.Matchers {
		p.all = slices.Grow(p.all, len(d.matches[matcher]))
		for _, seen := range d.matches[matcher] {
			if observation.OnlyInExcerpt && !seen.IsChosen() {
				continue
			}
			if observation.Context || d.SupersededBy(sig, seen.Occurrence) == nil {
				p.all = append(p.all, seen)
			}
		}
	}
	sortLatestFirst(p.all)
	for i, seen := range p.all {
		p.byNode[seen.Node] = append(p.byNode[seen.Node], i)
		if seen.Pod == nil {
			p.withoutPod[seen.Node] = append(p.withoutPod[seen.Node], i)
		} else {
			p.byPod[seen.Pod] = append(p.byPod[seen.Pod], i)
		}
	}
	return p
}

// sortLatestFirst goes by line where times are equal or unknown.
func sortLatestFirst(all []Observed) {
	type key struct {
		last           record.Stamp
		line, position int
	}
	keys := make([]key, len(all))
	for i, seen := range all {
		keys[i] = key{seen.Whole().Last, seen.LastLine, i}
	}
	slices.SortFunc(keys, func(a, b key) int {
		return cmp.Or(rankOfKind(a.last)-rankOfKind(b.last), record.Compare(b.last, a.last), b.line-a.line, a.position-b.position)
	})
	unsorted := slices.Clone(all)
	for i, k := range keys {
		all[i] = unsorted[k.position]
	}
}

// SupersededBy returns the signature that took an occurrence from a more general one, or nil.
func (r *Result) SupersededBy(general *signature.Signature, occurrence *Occurrence) *signature.Signature {
	i := slices.IndexFunc(occurrence.claims, func(c claim) bool {
		if general.Family && !c.isContext && !c.by.Family && c.by.Kind != signature.Symptom {
			return true
		}
		return slices.Contains(r.set.Targets(c.by.Supersedes), general) || r.overridesGeneric(c, general, occurrence)
	})
	if i < 0 {
		return nil
	}
	return occurrence.claims[i].by
}

// visibleTo returns what does not contradict the instance's subject.
func (p *pool) visibleTo(c *Instance) []Observed {
	var positions []int
	switch within := p.observation.Within; {
	case within >= signature.Pod && c.Pod != nil && c.Node != nil:
		positions = slices.Concat(p.byPod[c.Pod], p.withoutPod[c.Node], p.withoutPod[nil])
	case within >= signature.Node && c.Node != nil:
		positions = slices.Concat(p.byNode[c.Node], p.byNode[nil])
	case within >= signature.Pod && c.Pod != nil:
		positions = slices.Clone(p.byPod[c.Pod])
		for _, unowned := range p.withoutPod {
			positions = append(positions, unowned...)
		}
	default:
		for i := range p.all {
			positions = append(positions, i)
		}
	}
	slices.Sort(positions)
	var visible []Observed
	for _, i := range positions {
		if seen := p.all[i]; (p.observation.AnyObject || c.agreesOnObject(seen)) && Agree(c.Place, seen.Place, p.observation.Within) && c.agreesOnPer(seen) {
			visible = append(visible, seen)
		}
	}
	return visible
}

// Agree reports whether two places can be the same down to scope.
func Agree(a, b cluster.Place, scope signature.Scope) bool {
	return (scope < signature.Node || a.Node == nil || b.Node == nil || a.Node == b.Node) &&
		(scope < signature.Pod || a.Pod == nil || b.Pod == nil || a.Pod == b.Pod) &&
		(scope < signature.Container || a.Container == nil || b.Container == nil || a.Container == b.Container)
}

func (c *Instance) agreesOnPer(seen Observed) bool {
	for i, name := range c.Signature.Per {
		if value := seen.Match.Captures.Get(name); value != "" && c.per[i] != "" && captureKey(name, value) != captureKey(name, c.per[i]) {
			return false
		}
	}
	return true
}

func (c *Instance) agreesOnObject(seen Observed) bool {
	return c.Object == nil || seen.Object == nil || seen.Object == c.Object
}

// widenTo returns the subject that the signature is evaluated for, given a trigger's place.
func widenTo(sig *signature.Signature, place cluster.Place) cluster.Place {
	scope := sig.Scope
	if !sig.PerObject {
		place.Object = nil
	}
	if scope < signature.Container {
		place.Container = nil
	}
	if scope < signature.Pod {
		place.Pod = nil
	}
	if scope < signature.Node {
		place.Node = nil
	}
	return place
}
