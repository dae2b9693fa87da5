package story

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/analyzers"
	"github.com/nodesleuth/nodesleuth/internal/text/units"
)

// An incident is one of the report's, with its findings. The first is the one that the others follow from.
type incident struct {
	*analyzers.Incident
	number   int
	findings []*analyzers.Finding
}

func (i incident) hasCause() bool { return i.RootCause != "" }

// titleRepeatsImpact reports whether the impact would only repeat the title.
func (i incident) titleRepeatsImpact() bool {
	isOneObject := len(i.Subjects) == 1 && i.Subjects[0].Name != "" && i.Subjects[0].Namespace != ""
	return sentence(i.Title) == i.Impact || !i.hasCause() && isOneObject && strings.Contains(i.Title, shortName(i.Subjects[0]))
}

func (i incident) anchor() string { return fmt.Sprintf("incident-%d", i.number) }

func (i incident) title() string { return Shorten(i.Title, maxTitle) }

// emptyCard has the label and the color that say whether the cause is known.
func (i incident) emptyCard(title string) Block {
	if i.hasCause() {
		return Block{Kind: Card, Label: "Root cause", Title: title, Role: analyzers.RootCause}
	}
	return Block{Kind: Card, Label: "Cause undetermined", Title: title, Role: analyzers.Symptom}
}

// incidentCard gives the impact, cause, evidence and fix, with demote added to each priority.
func (t *builder) incidentCard(i incident, demote int) Block {
	card := i.emptyCard(i.title())
	card.Anchor = i.anchor()
	card.Noun = "incident"
	if len(t.incidents) > 1 {
		card.Label = fmt.Sprintf("%d. %s", i.number, card.Label)
	}
	isSummarized := t.Shared && !t.Full && i.number == 1
	if (t.Full || !isSummarized && !t.hasOverview()) && !i.titleRepeatsImpact() {
		card.Blocks = append(card.Blocks, textRow("Impact", Shorten(i.Impact, maxImpact), priorityImpact, "impact"))
	}
	card.Blocks = append(card.Blocks, t.whereRow(i))
	since := labelled("since", moment(i.Since))
	var signature string
	if len(i.findings) == 0 {
		card.Parts = aside(since)
		card.Blocks = append(card.Blocks, t.leadOf(i))
		if t.Full {
			card.Blocks = append(card.Blocks, subjects(i.Subjects))
		}
	} else {
		top := i.findings[0]
		signature = Clip(top.Signature, 100)
		card.Parts = aside(join(" · ", confidence(top), signature, since))
		card.Blocks = append(card.Blocks, t.explanation(top), t.chain(i), t.evidence(top, true),
			t.remediation(top.Remediation, isSummarized && i.hasCause()), t.pattern(i))
		card.Blocks = append(card.Blocks, t.caveats(top)...)
		if t.Full {
			card.Blocks = append(card.Blocks, seen(top), subjects(i.Subjects), references(top.References))
			card.Blocks = []Block{{Anchor: t.anchors[top], Blocks: card.Blocks}}
			card = Block{Blocks: []Block{card, t.symptoms(i)}}
		}
	}
	if isSummarized && !t.hasOverview() {
		return Block{Blocks: append(card.Blocks, textRow("Since", moment(i.Since), priorityChain, ""), textRow("Signature", signature, priorityProvenance, ""))}
	}
	return demoted([]Block{card}, demote)[0]
}

func aside(text string) []Part {
	if text == "" {
		return nil
	}
	return []Part{Text{Text: text, Aside: true}}
}

// confidence is empty except for a root cause, because symptoms are observed and not inferred.
func confidence(f *analyzers.Finding) string {
	if f.Role != analyzers.RootCause || f.Confidence == "" {
		return ""
	}
	return Clip(f.Confidence, 20) + " confidence"
}

// chain follows the longest path. Of a long one, a short story keeps both ends.
func (t *builder) chain(i incident) Block {
	const atEachEnd = 2
	graph := NewGraph(i.findings)
	path := graph.longestPath()[1:]
	if !t.Full {
		path = i.withoutRepeats(path)
	}
	if len(path) == 0 {
		return Block{}
	}
	var effects []string
	for _, f := range path {
		effects = append(effects, withExtent(f))
	}
	if between := len(effects) - 2*atEachEnd; between > 1 && !t.Full {
		effects = append(append(effects[:atEachEnd:atEachEnd], "("+units.Count(between, "more step")+")"), effects[atEachEnd+between:]...)
	}
	return Block{Kind: Row, Label: "Chain", Parts: []Part{Chain{effects, graph}}, Priority: priorityChain, Noun: "cause chain"}
}

// withoutRepeats cuts a chain at the status that the impact already gives, unless later effects
// reach other subjects. For example, it drops the failed probes of a pod in CrashLoopBackOff. A
// chain of only that status is dropped entirely.
func (i incident) withoutRepeats(path []*analyzers.Finding) []*analyzers.Finding {
	for n, f := range slices.Backward(path) {
		if i.repeatsStatus(f) {
			if !slices.ContainsFunc(path[n+1:], func(later *analyzers.Finding) bool { return reachesBeyond(later, f) }) {
				path = path[:n+1]
			}
			break
		}
	}
	if len(path) == 1 && (i.repeatsStatus(path[0]) || strings.Contains(strings.ToLower(i.Impact), strings.ToLower(path[0].Title))) {
		return nil
	}
	return path
}

// repeatsStatus reports whether the title of f repeats a subject's status from the impact.
func (i incident) repeatsStatus(f *analyzers.Finding) bool {
	names := shortNamesOf(f)
	return slices.ContainsFunc(i.Subjects, func(s analyzers.Subject) bool {
		says := func(verb string) bool { return strings.Contains(f.Title, verb+s.Status) }
		isAboutIt := names[shortName(s)] || strings.HasPrefix(f.Title, shortName(s)+" ")
		return s.Status != "" && isAboutIt && slices.ContainsFunc([]string{" is ", " is in ", " is stuck in "}, says)
	})
}

// reachesBeyond reports whether f is about a pod or a node that other is not.
func reachesBeyond(f, other *analyzers.Finding) bool {
	known := shortNamesOf(other)
	return slices.ContainsFunc(f.Subjects, func(s analyzers.Subject) bool { return s.Kind == "" && !known[shortName(s)] })
}

func shortNamesOf(f *analyzers.Finding) map[string]bool {
	names := map[string]bool{}
	for _, name := range distinct(f.Subjects, shortName) {
		names[name] = true
	}
	return names
}

func (t *builder) symptoms(i incident) Block {
	label := "Symptoms"
	if len(t.incidents) > 1 {
		label = fmt.Sprintf("Symptoms of incident %d", i.number)
	}
	return t.findingSection(label, i.findings[1:], prioritySymptom)
}

// subjects lists what is broken, where the impact could only count it.
func subjects(all []analyzers.Subject) Block {
	const most = 200
	var lines []Part
	for _, name := range distinct(all, func(s analyzers.Subject) string { return join(": ", subjectName(s), s.Status) }) {
		lines = append(lines, Item{Text: name})
	}
	if len(lines) < 2 {
		return Block{}
	}
	return Block{Kind: Row, Label: "Affected", Parts: atMost(lines, most), Priority: priorityInventory, Noun: "subject list"}
}
