package leads

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/nodesleuth/nodesleuth/internal/engine/cause"
	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/engine/match"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/text/lazy"
	"github.com/nodesleuth/nodesleuth/internal/text/template"
)

// A candidate is a possible lead: the lines of one template on one node.
type candidate struct {
	template, component string
	level               record.Level
	trouble             scan.Trouble
	// Place has the pod that is worst off among those it names.
	cluster.Place
	times record.Spans
	whole record.Span
	// end is the time up to which the input would have shown it again.
	end         record.Stamp
	first, last record.Citation

	occurrences []match.Observed

	ongoing, excerpt, event bool
	// fatalExit says that it is a fatal error that ended a program.
	fatalExit bool
	// finalOutput says that it is the final output of a failing container.
	finalOutput bool
	// inSymptom says that an unexplained symptom matched it, but quotes other lines.
	inSymptom bool
}

func (t *candidate) quotes() []record.Citation {
	if t.last.Text == "" || t.last.File == t.first.File && t.last.Line == t.first.Line {
		return []record.Citation{t.first}
	}
	return []record.Citation{t.first, t.last}
}

type candidateKey struct {
	template string
	node     *cluster.Node
}

type gatherer struct {
	all   []*candidate
	byKey map[candidateKey]*candidate
}

// gather returns the candidates in an order that only the input decides.
func gather(d Input) []*candidate {
	g := gatherer{byKey: map[candidateKey]*candidate{}}
	inSymptom, understood := claimed(d)
	shown := sync.OnceValue(func() map[string]bool { return shownTails(d) })
	endingOn := map[line]*match.Occurrence{}
	for _, s := range d.Occurrences {
		if s.State || d.Node != nil && s.Node != nil && s.Node != d.Node {
			continue
		}
		if s.IsOutput() {
			endingOn[line{s.File.Path, s.LastLine}] = s
		}
		hidesCause := inSymptom[s] && !understood[s] && givesReason(s.Template) && !shown()[tail(s.Template)]
		if looksLikeTrouble(s) && (!s.Accounted || hidesCause) {
			t := g.addOccurrence(s)
			t.inSymptom = t.inSymptom || hidesCause
		}
	}
	for _, pod := range d.World.Pods {
		for _, c := range pod.Containers {
			run := c.LastEnded()
			if !c.Failing || run == nil || run.OutputQuote.Text == "" || d.Node != nil && pod.Node != nil && pod.Node != d.Node {
				continue
			}
			if s := endingOn[line{run.OutputQuote.File, run.OutputQuote.Line}]; !understood[s] {
				g.addFinalOutput(c, run, s)
			}
		}
	}
	return g.all
}

// looksLikeTrouble reports whether an occurrence can be a lead. A failure keyword counts only in a
// line without a level, or in an excerpt.
func looksLikeTrouble(s *match.Occurrence) bool {
	return s.Trouble > scan.Keyword || s.Trouble == scan.Keyword && (s.Level == record.NoLevel || s.Source.Excerpt)
}

// claimed returns the occurrences that unexplained symptoms matched, and those that causes and
// harmless signatures matched.
func claimed(d Input) (inSymptom, understood map[*match.Occurrence]bool) {
	inSymptom, understood = map[*match.Occurrence]bool{}, map[*match.Occurrence]bool{}
	for _, c := range d.Instances {
		into := understood
		if c.Signature.Kind == signature.Symptom {
			into = inSymptom
			if !isOpen(c) {
				continue
			}
		}
		for _, trigger := range c.Triggers {
			into[trigger.Occurrence] = true
		}
	}
	return inSymptom, understood
}

func isOpen(c *cause.Instance) bool { return c.Role == cause.Symptom && !c.IsExplained() }

// shownTails returns the ends of the errors that findings quote.
func shownTails(d Input) map[string]bool {
	quoted := map[line]bool{}
	for _, c := range d.Instances {
		for _, quote := range c.Evidence(false) {
			quoted[line{quote.File, quote.Line}] = true
		}
	}
	shown := map[string]bool{}
	for _, s := range d.Occurrences {
		if !s.State && (quoted[line{s.First.File, s.First.Line}] || quoted[line{s.Last.File, s.Last.Line}]) {
			shown[tail(s.Template)] = true
		}
	}
	return shown
}

// givesReason reports whether a message goes on to say why, as a wrapped error does.
func givesReason(text string) bool { return strings.Contains(text, ": ") }

var field = lazy.Regexp(`^ \w+=\S+$`)

func withoutTrailingFields(text string) string {
	for {
		at := strings.LastIndexByte(text, ' ')
		if at < 0 || !field().MatchString(text[at:]) {
			return text
		}
		text = text[:at]
	}
}

// tail returns the innermost of a chain of wrapped errors, which is the same
// whichever program passes it on.
func tail(text string) string {
	const enough = 4
	text = withoutTrailingFields(text)
	for at := len(text); at > 0; {
		at = max(strings.LastIndex(text[:at], ": "), 0)
		if words := strings.Fields(strings.ReplaceAll(text[at:], `"`, "")); len(words) > enough || at == 0 {
			return strings.Join(words, " ")
		}
	}
	return text
}

func (g *gatherer) candidateOf(template string, place cluster.Place) *candidate {
	key := candidateKey{template, place.Node}
	t := g.byKey[key]
	if t == nil {
		t = &candidate{template: template, Place: place}
		g.byKey[key] = t
		g.all = append(g.all, t)
	}
	if concern(place.Pod) > concern(t.Pod) {
		t.Place = place
	}
	return t
}

// concern orders pods by how much an error about them matters.
func concern(pod *cluster.Pod) int {
	switch {
	case pod == nil:
		return 1
	case pod.Health.State == cluster.Unhealthy:
		return 2
	case pod.Health.State != cluster.NotKnown:
		return 0
	}
	return 1
}

// mostRoutine is how many routine lines a paste can have, and still show that its unknown
// errors are what it was pasted for.
const mostRoutine = 50

func (g *gatherer) addOccurrence(s *match.Occurrence) *candidate {
	t := g.candidateOf(s.Template, s.Place)
	first, last := s.Citations()
	t.add(s.Times, first, last)
	t.component = cmp.Or(t.component, s.Component)
	t.level = max(t.level, s.Level)
	t.trouble = max(t.trouble, s.Trouble)
	t.end = record.Later(t.end, s.End)
	t.ongoing = t.ongoing || s.IsOngoing()
	t.excerpt = t.excerpt || s.Source.Excerpt && s.IsChosen() && s.Source.Routine <= mostRoutine && !isNoticeOfReadyNode(s)
	t.event = t.event || s.Event
	t.fatalExit = t.fatalExit || s.IsFatalExit()
	t.occurrences = append(t.occurrences, match.Observed{Occurrence: s, Place: s.Place})
	return t
}

// isNoticeOfReadyNode reports whether it is an Info line of a healthy node. The output of systemctl
// status ends with such lines, so they do not count as selected by a person.
func isNoticeOfReadyNode(s *match.Occurrence) bool {
	return s.Level == record.Info && s.Pod == nil && s.Node != nil && s.Node.Health.State == cluster.Healthy
}

// addFinalOutput adds a failed run's last line as a candidate. s is the occurrence that holds the
// line, or nil.
func (g *gatherer) addFinalOutput(c *cluster.Container, run *cluster.Run, s *match.Occurrence) {
	text := template.Of([]byte(run.Output.LastText))
	if s != nil {
		text = s.Template
	}
	if text == "" {
		return
	}
	place := cluster.Place{Node: c.Pod.Node, Pod: c.Pod, Container: c}
	quote := run.OutputQuote
	t := g.candidateOf(text, place)
	if s == nil || !slices.Contains(t.times, s.Times[0]) {
		t.add(record.Spans{{First: quote.Stamp, Last: quote.Stamp, Count: 1}}, quote, quote)
	}
	if s != nil {
		t.trouble = max(t.trouble, s.Trouble)
	}
	t.Place = place
	t.finalOutput = true
}

func (t *candidate) add(times record.Spans, first, last record.Citation) {
	t.times = append(t.times, times...)
	t.whole = t.whole.Join(times.Whole())
	if t.first.Text == "" || t.first.Stamp.After(first.Stamp) {
		t.first = first
	}
	if t.last.Text == "" || last.Stamp.After(t.last.Stamp) {
		t.last = last
	}
}
