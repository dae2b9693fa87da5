package cause

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/engine/status"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/sliceutil"
)

// An Incident is a set of broken subjects, with the cause that accounts for them if one does.
type Incident struct {
	// Tops are the instances of one signature that explain the rest: the root cause, or else a
	// symptom. It is empty if no signature matched the broken subjects.
	Tops []*Instance
	// Instances has the tops and all that they explain.
	Instances []*Instance
	Subjects  []Subject
	// Key is equal for the same incident in reports on different bundles.
	Key string
}

// HasCause reports whether a root cause accounts for the incident.
func (i *Incident) HasCause() bool {
	return len(i.Tops) > 0 && i.Tops[0].Signature.Kind == signature.Cause
}

// HasFunction reports whether the function is among what is broken.
func (i *Incident) HasFunction(function signature.Function) bool {
	return slices.ContainsFunc(i.Subjects, func(s Subject) bool { return s.Function == function })
}

// hasOutage reports whether some subject is known to be unhealthy.
func (i *Incident) hasOutage() bool {
	return slices.ContainsFunc(i.Subjects, func(s Subject) bool { return s.Health().State == cluster.Unhealthy })
}

// Since returns when the earliest of its subjects broke, or else when it was first seen.
func (i *Incident) Since() (since record.Stamp) {
	for _, subject := range i.Subjects {
		if health := subject.Health(); health.State == cluster.Unhealthy {
			since = record.Earlier(since, health.Since)
		}
	}
	for _, c := range i.Instances {
		if len(c.Breaks) > 0 {
			since = record.Earlier(since, c.Status.Since)
		}
	}
	return since
}

// Rank returns the incident's rank.
func (i *Incident) Rank() Rank {
	rank := Rank{Name: i.Key}
	if len(i.Tops) > 0 {
		rank = i.Tops[0].Rank()
	}
	kinds := map[*signature.Signature]bool{}
	for _, c := range i.Instances {
		kinds[c.Signature] = true
	}
	rank.Explained = len(kinds)
	for _, subject := range i.Subjects {
		// A line that names nothing broken ranks below anything that is known to be.
		if subject == (Subject{Program: UnknownProgram}) {
			continue
		}
		if level := subject.Level(); level > rank.Level {
			rank.Level = level
			rank.Affected = 1
		} else if level == rank.Level {
			rank.Affected++
		}
	}
	rank.FromFinalOutput = slices.ContainsFunc(i.Tops, func(top *Instance) bool {
		said := top.Triggers[0]
		return rank.Level >= Node && !top.Signature.LastResort && said.IsFinalOutput() && levelOfPod(said.Occurrence.Pod) == rank.Level
	})
	return rank
}

// sortIncidents puts the incidents in the order of their ranks.
func sortIncidents(incidents []*Incident) {
	ranks := make(map[*Incident]Rank, len(incidents))
	for _, incident := range incidents {
		ranks[incident] = incident.Rank()
	}
	slices.SortStableFunc(incidents, func(a, b *Incident) int { return Compare(ranks[a], ranks[b]) })
}

// An incidentBuilder assigns each broken subject to one incident.
type incidentBuilder struct {
	incidents []*Incident
	owner     map[Subject]*Incident
}

func findIncidents(instances []*Instance, unhealthy []Subject) []*Incident {
	markAccounting(instances)
	b := incidentBuilder{owner: map[Subject]*Incident{}}
	for _, kind := range []signature.Kind{signature.Cause, signature.Symptom} {
		var tops []*Instance
		for _, c := range instances {
			if c.accounts && c.Incident == nil && c.Signature.Kind == kind && isTop(c) {
				tops = append(tops, c)
			}
		}
		candidates := groupTops(tops)
		sortIncidents(candidates)
		slices.SortStableFunc(candidates, func(a, b *Incident) int { return trueFirst(!a.isDependent(), !b.isDependent()) })
		for _, candidate := range candidates {
			b.admit(candidate)
		}
	}
	b.addUnaccounted(unhealthy)
	for _, incident := range b.incidents {
		subjects := subjectSet{list: slices.Clone(incident.Subjects)}
		subjects.removeVague()
		if len(subjects.list) > 0 && !slices.ContainsFunc(incident.Subjects, Subject.IsNode) {
			incident.Subjects = subjects.list
		}
	}
	sortIncidents(b.incidents)
	return b.incidents
}

// markAccounting marks the instances that are about a broken subject, and their causes. It does not
// continue through a symptom that has ended.
func markAccounting(instances []*Instance) {
	var mark func(c *Instance)
	mark = func(c *Instance) {
		if c.accounts || c.Status.Cleared || c.Status.Quiet && c.Signature.Kind != signature.Cause {
			return
		}
		c.accounts = true
		for _, cause := range c.Causes {
			mark(cause)
		}
	}
	for _, c := range instances {
		if len(c.Breaks) > 0 {
			mark(c)
		}
	}
}

// isTop reports whether nothing of the same kind, or deeper, explains the instance.
func isTop(c *Instance) bool {
	accounting := func(from *Instance) []*Instance {
		return slices.DeleteFunc(slices.Clone(from.Causes), func(cause *Instance) bool { return !cause.accounts })
	}
	return !c.callsBrokenServer() && !slices.ContainsFunc(closure(c, accounting)[1:], func(above *Instance) bool {
		return above.Signature.Kind == signature.Cause || c.Signature.Kind == signature.Symptom && above.Incident == nil && len(above.Breaks) > 0
	}) && (c.Signature.Kind == signature.Cause || len(c.Breaks) > 0)
}

// incidentEffects returns the effects that belong in an incident with their cause.
func incidentEffects(c *Instance) []*Instance {
	return slices.DeleteFunc(slices.Clone(c.Effects), func(effect *Instance) bool {
		isNormal := effect.Status.State == status.StartUp && effect.Status.Cleared
		return effect.Signature.Kind == signature.Harmless || !effect.accounts && !isNormal && effect.Status.State != status.Ongoing
	})
}

// groupTops makes one incident of one cause on many nodes, and two of two broken workloads,
// unless both failures name the same thing.
func groupTops(tops []*Instance) []*Incident {
	Sort(tops)
	var incidents []*Incident
	byKey := map[string]*Incident{}
	for _, top := range tops {
		key := keyOf(top)
		alias := resourceKey(top)
		incident := cmp.Or(byKey[key], byKey[alias])
		if incident == nil {
			incident = &Incident{Key: key}
			incidents = append(incidents, incident)
		}
		byKey[key] = incident
		if alias != "" {
			byKey[alias] = incident
		}
		incident.Tops = append(incident.Tops, top)
	}
	for _, incident := range incidents {
		incident.gather()
	}
	return incidents
}

func keyOf(top *Instance) string {
	key := top.Signature.ID
	switch {
	case top.Pod != nil:
		return key + " " + top.Pod.Owner()
	case top.Object != nil:
		return key + " " + top.Object.Owner()
	case top.Signature.Scope == signature.Container:
		return strings.TrimSpace(key + " " + top.Triggers[0].Component)
	case top.Signature.Scope == signature.Pod:
		// Pods without names are told apart by what they lack.
		return strings.Join(append([]string{key}, top.Per()...), " ")
	}
	return key
}

// resourceKey is equal for causes that have the same title and name a shared resource in it, such as a
// registry that many workloads cannot reach, and for pods that no node takes for the same reason. It is
// empty otherwise.
func resourceKey(top *Instance) string {
	if top.Signature.Kind != signature.Cause || top.Signature.Scope < signature.Pod {
		return ""
	}
	title := top.Title()
	if pod := top.Pod; pod != nil && pod.Unscheduled {
		if reason, namesPod := strings.CutPrefix(title, pod.Workload()+" "); namesPod {
			return top.Signature.ID + "\x00" + strings.TrimPrefix(reason, "in "+pod.Namespace+" ")
		}
	}
	namesResource := domainName.MatchString(title)
	for _, captured := range top.Triggers[0].Match.Captures {
		namesResource = namesResource || isResourceName(captured) && strings.Contains(title, captured.Value)
	}
	if !namesResource {
		return ""
	}
	return top.Signature.ID + "\x00" + title
}

// domainName finds a server that a title names although its line only implies it.
var domainName = regexp.MustCompile(`[a-z0-9]\.(io|com|net|org)($|[ ,:])`)

// gather collects what follows from the tops and is in no incident yet.
func (i *Incident) gather() {
	var subjects subjectSet
	seen := map[*Instance]bool{}
	i.Instances = nil
	for _, top := range i.Tops {
		for _, c := range closure(top, incidentEffects) {
			if !seen[c] && c.Incident == nil {
				seen[c] = true
				i.Instances = append(i.Instances, c)
				subjects.add(c.Breaks...)
			}
		}
	}
	i.Subjects = subjects.list
}

// admit makes a candidate an incident, unless better ones already account for all that it
// does. A symptom then joins the incident that has its subjects.
func (b *incidentBuilder) admit(candidate *Incident) {
	candidate.Tops = slices.DeleteFunc(candidate.Tops, func(top *Instance) bool { return top.Incident != nil || b.isRedundant(top) })
	if len(candidate.Tops) == 0 {
		return
	}
	candidate.gather()
	b.incidents = append(b.incidents, candidate)
	for _, subject := range candidate.Subjects {
		b.owner[subject] = cmp.Or(b.owner[subject], candidate)
	}
	for _, c := range candidate.Instances {
		c.Incident = candidate
		c.Role = Symptom
		c.Reason = "it follows from " + candidate.Tops[0].Signature.ID
	}
	for _, top := range candidate.Tops {
		top.Reason = "it tells of something broken, and no cause explains it"
		if candidate.HasCause() {
			top.Role = RootCause
			top.Reason = "it accounts for something broken, and no deeper cause explains it"
		}
	}
}

// isRedundant reports whether a top adds no broken subject to the existing incidents. If such a
// top is a symptom, it is added to the incident that has its subjects. A cause that is itself an
// ongoing failure always gets its own incident.
func (b *incidentBuilder) isRedundant(top *Instance) bool {
	var host *Incident
	below := slices.DeleteFunc(closure(top, incidentEffects), func(c *Instance) bool { return c.Incident != nil })
	for _, c := range below {
		for _, subject := range c.Breaks {
			owner := b.owner[subject]
			if owner == nil && top.Signature.Kind == signature.Symptom {
				owner = b.hostOfDependent(subject)
			}
			if owner == nil || subject.Program == UnknownProgram && subject.Node == nil && top.Signature.Kind == signature.Symptom {
				return false
			}
			host = cmp.Or(host, owner)
		}
	}
	if top.Signature.Kind == signature.Cause {
		return len(top.Breaks) == 0 || top.Status.State != status.Ongoing
	}
	for _, c := range below {
		c.Incident = host
		c.Role = Symptom
		c.Reason = "it is about a subject that an incident already accounts for"
		host.Instances = append(host.Instances, c)
		for _, subject := range c.Breaks {
			if b.owner[subject] == nil && subject.Pod != nil {
				b.owner[subject] = host
				host.Subjects = append(host.Subjects, subject)
			}
		}
	}
	return true
}

// isDependent reports whether it has no cause, and may only follow from another incident.
func (i *Incident) isDependent() bool {
	return !i.HasCause() && sliceutil.All(i.Subjects, Subject.isDependent)
}

// hostOfDependent returns the incident of what the subject cannot work without, or nil.
func (b *incidentBuilder) hostOfDependent(subject Subject) *Incident {
	if !subject.isDependent() {
		return nil
	}
	for _, incident := range b.incidents {
		if slices.ContainsFunc(incident.Subjects, subject.dependsOn) {
			return incident
		}
	}
	return nil
}

// addUnaccounted assigns the unhealthy subjects that no signature matched. A pod joins the incident
// of its broken node or of its workload, if there is one.
func (b *incidentBuilder) addUnaccounted(unhealthy []Subject) {
	byWorkload := map[string]*Incident{}
	for _, incident := range b.incidents {
		for _, subject := range incident.Subjects {
			byWorkload[workloadOf(subject)] = cmp.Or(byWorkload[workloadOf(subject)], incident)
		}
	}
	for _, subject := range unhealthy {
		if b.owner[subject] != nil {
			continue
		}
		var incident *Incident
		if subject.Node != nil && subject.Node.Health.State == cluster.Unhealthy {
			incident = b.owner[Subject{Node: subject.Node}]
		}
		key := workloadOf(subject)
		if key != "" {
			incident = cmp.Or(incident, byWorkload[key])
		}
		if incident == nil {
			incident = &Incident{Key: "unhealthy " + cmp.Or(key, subject.Node.Name())}
			b.incidents = append(b.incidents, incident)
			byWorkload[key] = incident
		} else if subject.Object != nil {
			// A ReplicaSet says nothing that its Deployment or its pods do not.
			continue
		}
		b.owner[subject] = incident
		incident.Subjects = append(incident.Subjects, subject)
	}
}

func workloadOf(subject Subject) string {
	switch {
	case subject.Pod != nil:
		return subject.Pod.Owner()
	case subject.Object != nil:
		return subject.Object.Owner()
	}
	return ""
}
