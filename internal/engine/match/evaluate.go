package match

import (
	"slices"

	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/signature/expr"
	"github.com/nodesleuth/nodesleuth/internal/sliceutil"
)

// maxMisses is how many subjects Explain can speak of.
const maxMisses = 3

// An evaluation is where one signature fired, and a few subjects on which it did not.
type evaluation struct{ fired, missed []*Instance }

// evaluateAll goes through the signatures in order, because one that has fired can take an occurrence
// from a later one. Those that nothing takes from are evaluated beforehand, on all cores.
func (d *matcher) evaluateAll(order []*signature.Signature) error {
	triggered := slices.DeleteFunc(slices.Clone(order), func(sig *signature.Signature) bool { return !d.isTriggered(sig) })
	isSuperseded := map[*signature.Signature]bool{}
	for _, sig := range triggered {
		for _, general := range d.set.Targets(sig.Supersedes) {
			isSuperseded[general] = true
		}
	}
	early := sliceutil.MapInParallel(triggered, func(sig *signature.Signature) *evaluation {
		if sig.Family || isSuperseded[sig] {
			return nil
		}
		return d.evaluate(sig)
	})
	for i, sig := range triggered {
		if err := d.Budget.Err(); err != nil {
			return err
		}
		result := early[i]
		if result == nil {
			result = d.evaluate(sig)
		}
		for _, c := range result.fired {
			c.claim()
		}
		d.Fired = append(d.Fired, result.fired...)
		if len(result.missed) > 0 {
			d.Misses[sig] = result.missed
		}
	}
	return nil
}

func (d *matcher) evaluate(sig *signature.Signature) *evaluation {
	pools := make([]*pool, len(sig.Observations))
	for i, observation := range sig.Observations {
		pools[i] = d.poolOf(sig, observation)
	}
	result := &evaluation{}
	covered := map[*Occurrence]bool{}
	for _, candidate := range d.candidates(sig, pools) {
		// Skip a vague subject whose occurrences already triggered more specific instances.
		if sliceutil.All(candidate.seeds, func(s *Occurrence) bool { return covered[s] }) && candidate.vague {
			continue
		}
		c := candidate.Instance
		if !c.fires() {
			if len(result.missed) < maxMisses {
				result.missed = append(result.missed, c)
			}
			continue
		}
		for _, trigger := range c.Triggers {
			covered[trigger.Occurrence] = true
		}
		c.preferSymptoms()
		result.fired = append(result.fired, c)
	}
	return result
}

func (d *matcher) isTriggered(sig *signature.Signature) bool {
	return slices.ContainsFunc(sig.Observations, func(o *signature.Observation) bool {
		return !o.Context && slices.ContainsFunc(o.Matchers, func(m *signature.Matcher) bool { return len(d.matches[m]) > 0 })
	})
}

// A candidate is a subject on which a signature was triggered.
type candidate struct {
	*Instance
	seeds []*Occurrence
	// known counts the parts of its subject that are known; vague says some are not.
	known int
	vague bool
}

// candidates returns the best-known subjects first.
func (d *matcher) candidates(sig *signature.Signature, pools []*pool) []*candidate {
	type key struct {
		place cluster.Place
		per   string
	}
	var all []*candidate
	byKey := map[key]*candidate{}
	for _, p := range pools {
		if p.observation.Context {
			continue
		}
		for _, seen := range p.all {
			per := make([]string, len(sig.Per))
			k := key{place: widenTo(sig, seen.Place)}
			for i, name := range sig.Per {
				per[i] = seen.Match.Captures.Get(name)
				k.per += seen.Key(name) + "\x00"
			}
			if byKey[k] == nil {
				byKey[k] = newCandidate(sig, k.place, per, pools)
				byKey[k].values[expr.AccountKey] = expr.Account{Budget: d.Budget, Signature: sig.ID}
				byKey[k].world = d.World
				all = append(all, byKey[k])
			}
			byKey[k].seeds = append(byKey[k].seeds, seen.Occurrence)
		}
	}
	slices.SortStableFunc(all, func(a, b *candidate) int { return b.known - a.known })
	return all
}

func newCandidate(sig *signature.Signature, place cluster.Place, per []string, pools []*pool) *candidate {
	c := &candidate{Instance: &Instance{
		Signature: sig, Place: place, per: per, pools: pools,
		seen: map[*signature.Observation][]Observed{}, values: map[string]any{},
	}}
	parts := []bool{place.Node != nil, place.Pod != nil, place.Container != nil}[:sig.Scope]
	if sig.PerObject {
		parts = append(parts, place.Object != nil)
	}
	for _, value := range per {
		parts = append(parts, value != "")
	}
	for _, isKnown := range parts {
		if isKnown {
			c.known++
		}
	}
	c.vague = c.known < len(parts)
	return c
}

func (c *Instance) fires() bool {
	var triggers []Observed
	allSeen := true
	for _, observation := range c.Signature.Observations {
		if !observation.Context {
			seen := c.Observed(observation)
			triggers = append(triggers, seen...)
			allSeen = allSeen && len(seen) > 0
		}
	}
	sortLatestFirst(triggers)
	c.setTriggers(triggers)
	if c.IsTooBrief() {
		return false
	}
	if c.Signature.When == nil {
		return allSeen
	}
	return c.Signature.When.Holds(c.Vars)
}

// IsTriggeredBy reports whether the occurrence is one of its triggers.
func (c *Instance) IsTriggeredBy(o *Occurrence) bool {
	return slices.ContainsFunc(c.Triggers, func(t Observed) bool { return t.Occurrence == o })
}

// IsTooBrief reports whether it has not lasted as long as its signature's key "for" requires. Lines
// that someone picked, a container's final output and states of unknown age are exempt.
func (c *Instance) IsTooBrief() bool {
	return c.Span.Length() < c.Signature.For && !slices.ContainsFunc(c.Triggers, func(t Observed) bool {
		return t.IsChosen() || t.IsFinalOutput() || t.IsState() && t.Whole().Length() == 0
	})
}

// preferSymptoms drops the version triggers of a known bug that also has symptoms, so that its
// times are those of the symptoms.
func (c *Instance) preferSymptoms() {
	if slices.ContainsFunc(c.Triggers, isVersion) && !c.IsVersionOnly() {
		c.byVersion = true
		c.setTriggers(slices.DeleteFunc(c.Triggers, isVersion))
	}
}

// IsInferredFromVersion reports whether it rests on a program's version, with or without symptoms.
func (c *Instance) IsInferredFromVersion() bool { return c.byVersion || c.IsVersionOnly() }

// IsVersionOnly reports whether it rests on nothing but a program's version.
func (c *Instance) IsVersionOnly() bool {
	return sliceutil.All(c.Triggers, isVersion)
}

func isVersion(seen Observed) bool {
	state := seen.Match.Matcher.State
	return state != nil && state.Kind == signature.VersionKind
}

func (c *Instance) claim() {
	for _, observation := range c.Signature.Observations {
		if observation.Context && !observation.Quoted {
			continue
		}
		made := claim{c.Signature, observation.Context}
		for _, seen := range c.Observed(observation) {
			seen.Accounted = true
			if !slices.Contains(seen.claims, made) {
				seen.claims = append(seen.claims, made)
			}
		}
	}
}
