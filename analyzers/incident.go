package analyzers

import (
	"cmp"
	"slices"

	"github.com/nodesleuth/nodesleuth/internal/engine"
	"github.com/nodesleuth/nodesleuth/internal/engine/cause"
	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/reportmark"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/sliceutil"
)

// The kinds of an incident's subjects that are not Kubernetes objects.
const (
	functionKind = "Function"
	programKind  = "Program"
)

// draftFindings turns the engine's incidents and instances into those of a report.
func draftFindings(d *engine.Diagnosis) (incidents []*draftIncident, others []*draft) {
	for _, incident := range d.Incidents {
		rank := incident.Rank()
		incidents = append(incidents, &draftIncident{
			Incident: Incident{
				Since: incident.Since().Time(), Level: cause.LevelNames[rank.Level], Key: incident.Key,
				Subjects: unique(mapped(incident.Subjects, brokenSubjectOf)),
			},
			rank: rank, findings: draftsOf(incident.Instances),
		})
	}
	return incidents, draftsOf(filter(d.Instances, func(c *cause.Instance) bool { return c.Incident == nil }))
}

// groupsOf groups instances by signature and role. The first instance stays first.
func groupsOf(instances []*cause.Instance) []group {
	type key struct {
		signature *signature.Signature
		role      cause.Role
	}
	var groups []group
	positions := map[key]int{}
	for _, c := range instances {
		k := key{c.Signature, c.Role}
		if _, known := positions[k]; !known {
			positions[k] = len(groups)
			groups = append(groups, nil)
		}
		groups[positions[k]] = append(groups[positions[k]], c)
	}
	return groups
}

// putCausePodFirst moves the instance on the root cause's pod to the front, so that a symptom and
// its cause describe the same pod.
func (g group) putCausePodFirst() {
	incident := g[0].Incident
	if incident == nil || !incident.HasCause() {
		return
	}
	pod := incident.Tops[0].Subject().Pod
	if i := slices.IndexFunc(g, func(c *cause.Instance) bool { return pod != nil && c.Pod == pod }); i > 0 && g[0].Role != cause.RootCause {
		g[0], g[i] = g[i], g[0]
	}
}

func draftsOf(instances []*cause.Instance) []*draft {
	groups := groupsOf(instances)
	for _, g := range groups {
		cause.Sort(g)
		g.putCausePodFirst()
	}
	drafts := sliceutil.MapInParallel(groups, func(g group) *draft { return &draft{Finding: g.finding(), rank: g[0].Rank()} })
	draftOf := map[*cause.Instance]*draft{}
	for i, g := range groups {
		for _, c := range g {
			draftOf[c] = drafts[i]
		}
	}
	for _, c := range instances {
		for _, above := range c.Causes {
			// Outside an incident, only what is over is put in a chain.
			if c.Incident != nil || c.Role == cause.Recovered && above.Role == cause.Recovered {
				draftOf[c].addCause(draftOf[above])
			}
		}
	}
	return drafts
}

func brokenSubjectOf(s cause.Subject) Subject {
	subject := subjectOf(cluster.Place{Node: s.Node, Pod: s.Pod, Object: s.Object})
	switch {
	case s.Function != "":
		subject.Kind = functionKind
		subject.Name = string(s.Function)
	case s.Program == cause.UnknownProgram:
		subject.Kind = programKind
	case s.Program != "":
		subject.Kind, subject.Name = programKind, s.Program
	case s.Health().State != cluster.Healthy:
		subject.Status = s.Health().Status
	}
	return subject
}

// leadIncidents makes an incident of each strong lead on nodes that are in no other incident. If
// the report has other incidents, Ready nodes are left out.
func leadIncidents(d *engine.Diagnosis, known []*draftIncident) []*draftIncident {
	troubled := map[string]bool{}
	for _, incident := range known {
		for _, subject := range incident.Subjects {
			troubled[subject.Node] = true
		}
	}
	var incidents []*draftIncident
	for _, lead := range d.Leads {
		incident := &draftIncident{Incident: Incident{
			Title: cmp.Or(lead.Component, "A program") + " fails with an error that no signature covers",
			Since: lead.Span.First.Time(), Level: cause.LevelNames[cause.Workload], Key: reportmark.LeadKey(lead.Template),
		}}
		for _, node := range lead.StrongOn {
			if len(known) > 0 && node != nil && node.Health.State == cluster.Healthy {
				continue
			}
			if name := node.Name(); !troubled[name] && !troubled[""] && (name != "" || len(troubled) == 0) {
				troubled[name] = true
				incident.Subjects = append(incident.Subjects, Subject{Node: name, Kind: programKind, Name: lead.Component})
			}
		}
		if len(incident.Subjects) > 0 {
			incidents = append(incidents, incident)
		}
	}
	return incidents
}

// addNodeHealth gives each node its own verdict, from the incidents that it is a part of.
func (r *Report) addNodeHealth(d *engine.Diagnosis) {
	causes := map[string][]string{}
	troubled := map[string]bool{}
	checked := map[string]bool{}
	findings := r.findingsByID()
	for _, incident := range r.Incidents {
		for _, subject := range incident.Subjects {
			troubled[subject.Node] = true
			if root := findings[incident.RootCause]; root != nil {
				causes[subject.Node] = appendNew(causes[subject.Node], root.Signature)
			}
		}
	}
	for _, node := range d.World.Nodes {
		checked[node.Name()] = node.HasLogs || node.Health.State == cluster.Healthy
	}
	for i := range r.Nodes {
		node := &r.Nodes[i]
		switch node.Causes = slices.Sorted(slices.Values(causes[node.Name])); {
		case len(node.Causes) > 0:
			node.Health = affected
		case troubled[node.Name]:
			node.Health = undetermined
		case checked[node.Name]:
			node.Health = fine
		default:
			node.Health = notChecked
		}
	}
}
