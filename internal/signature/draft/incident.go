package draft

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/engine"
	"github.com/nodesleuth/nodesleuth/internal/engine/cause"
	"github.com/nodesleuth/nodesleuth/internal/engine/match"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
)

// unexplainedIncidents are those that no specific signature explains, highest rank first.
type unexplainedIncidents []*cause.Incident

func unexplainedIn(d *engine.Diagnosis) unexplainedIncidents {
	incidents := slices.DeleteFunc(slices.Clone(d.Incidents), func(i *cause.Incident) bool {
		return i.HasCause() && !isGeneral(i.Tops[0].Signature)
	})
	slices.SortStableFunc(incidents, func(a, b *cause.Incident) int { return cause.Compare(a.Rank(), b.Rank()) })
	return incidents
}

// position returns the index of the first incident that o may be about, or else len(u).
func (u unexplainedIncidents) position(o *match.Occurrence) int {
	for i, incident := range u {
		for _, subject := range incident.Subjects {
			// A node's line that names no pod may be about any of them.
			if subject.Pod != nil && subject.Pod == o.Pod || subject.Node == o.Node && (subject.Pod == nil || o.Pod == nil) {
				return i
			}
		}
	}
	return len(u)
}

// decisiveLine returns the best evidence of an unexplained incident: the line of its catch-all
// cause, or else a recurring error that no signature matches, or else the line of its first
// symptom. Without any, it returns the worst error in the input.
func (r Request) decisiveLine(d *engine.Diagnosis) target {
	incidents := unexplainedIn(d)
	for _, incident := range incidents {
		var candidates []*match.Occurrence
		if !incident.HasCause() {
			candidates = incidents.recurringErrors(d)
		}
		for _, c := range incident.Instances {
			candidates = append(candidates, quotedTriggers(c)...)
		}
		if i := slices.IndexFunc(candidates, r.isRecord); i >= 0 {
			return targetOf(candidates[i])
		}
	}
	return r.worstError(d)
}

func (r Request) isRecord(o *match.Occurrence) bool {
	return o.File != nil && !o.State && r.includes(o.File.Path)
}

func targetOf(o *match.Occurrence) target { return target{o.File.Path, o.First.Line, o.Template} }

// recurringErrors returns the leads that are errors about any of the incidents, best first.
func (u unexplainedIncidents) recurringErrors(d *engine.Diagnosis) (found []*match.Occurrence) {
	byTemplate := map[string][]*match.Occurrence{}
	for _, o := range d.Matches.Occurrences {
		if o.Level >= record.Error && !o.Accounted && o.IsOngoing() && u.position(o) < len(u) {
			byTemplate[o.Template] = append(byTemplate[o.Template], o)
		}
	}
	for _, lead := range d.Leads {
		if lead.Span.Count > 1 || lead.IsStrong() {
			found = append(found, byTemplate[lead.Template]...)
		}
	}
	return found
}

// quotedTriggers returns what made an instance fire, in the order of its evidence.
func quotedTriggers(c *cause.Instance) (found []*match.Occurrence) {
	for _, quote := range c.Evidence(false) {
		for _, trigger := range c.Triggers {
			if trigger.File != nil && trigger.File.Path == quote.File && trigger.First.Line == quote.Line {
				found = append(found, trigger.Occurrence)
			}
		}
	}
	return found
}

// worstError prefers errors that no signature matches, then those that only a symptom or a
// catch-all matches.
func (r Request) worstError(d *engine.Diagnosis) target {
	covered := map[*match.Occurrence]int{}
	for _, c := range d.Instances {
		depth := 2
		if isGeneral(c.Signature) && c.Role.IsActive() {
			depth = 1
		}
		for _, trigger := range c.Triggers {
			covered[trigger.Occurrence] = max(covered[trigger.Occurrence], depth)
		}
	}
	candidates := slices.DeleteFunc(slices.Clone(d.Matches.Occurrences), func(s *match.Occurrence) bool {
		return !r.isRecord(s) || s.Trouble == scan.NoTrouble
	})
	if len(candidates) == 0 {
		return target{}
	}
	best := slices.MinFunc(candidates, func(a, b *match.Occurrence) int {
		return cmp.Or(covered[a]-covered[b], boolToInt(b.IsOngoing())-boolToInt(a.IsOngoing()), cmp.Compare(b.Trouble, a.Trouble),
			b.Span.Count-a.Span.Count, strings.Compare(a.File.Path, b.File.Path), a.First.Line-b.First.Line)
	})
	return targetOf(best)
}

// A subject is what a draft uses from the incident that its record belongs to.
type subject struct {
	// isPod says that the record is about a broken pod.
	isPod bool
	// symptom is the id of the incident's first symptom, which the draft is to explain.
	symptom string
}

// subjectOf finds the record among the occurrences, by its line or else by its template.
func subjectOf(d *engine.Diagnosis, s *sample) (about subject) {
	var found *match.Occurrence
	for _, o := range d.Matches.Occurrences {
		if o.File != nil && o.File.Path == s.file && (o.First.Line == s.line || found == nil && o.Template == s.template()) {
			found = o
		}
	}
	incidents := unexplainedIn(d)
	if found == nil || incidents.position(found) == len(incidents) {
		return about
	}
	incident := incidents[incidents.position(found)]
	about.isPod = found.Pod != nil && slices.ContainsFunc(incident.Subjects, func(s cause.Subject) bool { return s.Pod == found.Pod })
	if i := slices.IndexFunc(incident.Instances, func(c *cause.Instance) bool { return c.Signature.Kind == signature.Symptom }); i >= 0 {
		about.symptom = incident.Instances[i].Signature.ID
	}
	return about
}

func isGeneral(s *signature.Signature) bool {
	return s.Family || s.LastResort || s.Kind == signature.Symptom
}
