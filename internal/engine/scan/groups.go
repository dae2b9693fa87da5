package scan

import (
	"cmp"
	"encoding/binary"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/template"
)

// Bounds on what is kept of one file.
const (
	// MaxGroups is how many groups are sure to be kept of those that the same matchers
	// accepted, or that are leads of one grade. Those about nodes and system pods stay,
	// and then the latest.
	MaxGroups = 500
	// MaxNotes is how many notes of one kind are sure to be kept. The latest stay.
	MaxNotes = 1000
	maxSpans = 24
	// spanGap is the silence that ends a span, and how often a group's last quote is renewed.
	spanGap = time.Minute
	// groupsWithContext is how many groups of a kind keep the records around their quotes.
	groupsWithContext = 20
	// maxWords is how many bytes are kept of the words that a matcher found.
	maxWords = 300
)

type groupTable struct {
	byKey  map[string]*MatchGroup
	byKind map[string][]*MatchGroup
	// made counts the groups that were ever kept.
	made int
}

// groupLike returns the kept group that equals group, which is of the record being classified, or nil.
// It leaves the group's key in s.key.
func (s *sink) groupLike(group *MatchGroup) *MatchGroup {
	key := s.key[:0]
	key = append(key, byte(group.Trouble))
	for _, match := range group.Matches {
		key = binary.AppendUvarint(key, uint64(match.position))
	}
	s.kindEnd = len(key)
	for _, match := range group.Matches {
		for _, captured := range match.Captures {
			key = appendFields(key, captured.Name, captured.Value)
		}
	}
	for _, subject := range [...]*record.Subject{&group.Origin, &group.About} {
		key = appendFields(key, subject.Node, subject.Namespace, subject.Pod, subject.PodUID, subject.Container, subject.ContainerID)
	}
	key = appendFields(key, group.Host, group.Component, group.Ref.Kind, group.Ref.Namespace, group.Ref.Name)
	key = append(key, s.templateOfText()...)
	s.key = key
	return s.groups.byKey[string(key)]
}

// newGroup keeps a copy of the group that groupLike has just failed to find.
func (s *sink) newGroup(group *MatchGroup, text string) *MatchGroup {
	kept := new(*group)
	kept.Matches = append([]Match(nil), group.Matches...)
	for i := range kept.Matches {
		match := &kept.Matches[i]
		match.Words = match.Words[:min(len(match.Words), maxWords)]
		// Words and captures are parts of the text, and must not keep a long one in memory.
		if len(text) > maxWords {
			match.Words = strings.Clone(match.Words)
			for j, captured := range match.Captures {
				match.Captures[j].Value = strings.Clone(captured.Value)
			}
		}
	}
	kept.key = string(s.key)
	kept.kind, kept.Template = kept.key[:s.kindEnd], kept.key[len(s.key)-len(s.template):]
	// Build the template from the redacted text, as it could keep a part of a secret that redaction
	// no longer recognises.
	if clean := s.cleanText(text); clean != text {
		kept.Template = template.Of([]byte(clean))
	}
	s.keepGroup(kept)
	return kept
}

func appendFields(key []byte, fields ...string) []byte {
	for _, field := range fields {
		key = append(append(key, 0), field...)
	}
	return append(key, 0)
}

func (s *sink) keepGroup(group *MatchGroup) {
	t := &s.groups
	if t.byKey == nil {
		t.byKey = map[string]*MatchGroup{}
		t.byKind = map[string][]*MatchGroup{}
	}
	sameKind := t.byKind[group.kind]
	if len(sameKind) == 2*MaxGroups {
		slices.SortFunc(sameKind, func(a, b *MatchGroup) int {
			return cmp.Or(b.priority()-a.priority(), b.LastLine-a.LastLine, b.order-a.order)
		})
		for _, old := range sameKind[MaxGroups:] {
			delete(t.byKey, old.key)
		}
		sameKind = sameKind[:MaxGroups]
		s.file.DroppedGroups += MaxGroups
		for _, match := range group.Matches {
			if !slices.Contains(s.file.Capped, match.Matcher) {
				s.file.Capped = append(s.file.Capped, match.Matcher)
			}
		}
		s.memo.clear()
	}
	group.withContext = len(sameKind) < groupsWithContext
	group.order = t.made
	t.made++
	t.byKey[group.key] = group
	t.byKind[group.kind] = append(sameKind, group)
}

// priority is higher for what a cap must keep: what is about a node or a system pod.
func (g *MatchGroup) priority() int {
	if g.About.Pod == "" && g.About.Node != "" || notes.IsSystemNamespace(cmp.Or(g.About.Namespace, g.Origin.Namespace)) {
		return 1
	}
	return 0
}

// all returns the groups that counted something, in the order of the file.
func (t *groupTable) all() []*MatchGroup {
	if len(t.byKey) == 0 {
		return nil
	}
	groups := slices.DeleteFunc(slices.Collect(maps.Values(t.byKey)), func(group *MatchGroup) bool { return len(group.Spans) == 0 })
	slices.SortFunc(groups, func(a, b *MatchGroup) int { return a.order - b.order })
	// Few templates differ, and the keys that hold them are no longer needed.
	templates := map[string]string{}
	for _, group := range groups {
		if templates[group.Template] == "" {
			copied := strings.Clone(group.Template)
			templates[copied] = copied
		}
		group.Template = templates[group.Template]
		group.key, group.kind = "", ""
	}
	return groups
}

func (s *sink) countInGroup(out outcome, r *record.Record) {
	group := out.group
	isFirst := len(group.Spans) == 0
	group.Spans = addSpan(group.Spans, r.Span())
	// A record from a backlog can be older than the group's last.
	if r.Line < group.LastLine {
		return
	}
	group.LastLine = r.Line
	if moved, _ := r.Stamp.Sub(group.Last.Stamp); !isFirst && moved.Abs() < spanGap {
		return
	}
	group.Last = record.Citation{File: s.file.Path, Quote: record.Quote{Line: r.Line, Text: s.quoter.cut(s.context.textOf(r), out.needles...)}, Stamp: r.Stamp}
	// A lead has one group for all its pods, and takes its subject from the latest record.
	if len(group.Matches) == 0 && r.Event == nil && !r.Origin.NamesContainer() {
		group.About = notes.About(string(record.Unescape(nil, r.Body)))
	}
	if isFirst {
		group.First = group.Last
		if group.withContext && r.Event == nil {
			s.context.surround(&group.First, s.quoter)
		}
	}
}

// addSpan extends the last span or starts another. When there are too many, it merges the two
// closest. The latest is never merged, because it shows whether the problem is ongoing.
func addSpan(spans record.Spans, next record.Span) record.Spans {
	if n := len(spans); n > 0 {
		if gap, ok := spans[n-1].Gap(next); gap <= spanGap || !ok {
			spans[n-1] = spans[n-1].Join(next)
			return spans
		}
	}
	spans = append(spans, next)
	if len(spans) <= maxSpans {
		return spans
	}
	closest := 0
	least := time.Duration(1<<63 - 1)
	for i := range len(spans) - 2 {
		if gap, _ := spans[i].Gap(spans[i+1]); gap < least {
			closest, least = i, gap
		}
	}
	spans[closest] = spans[closest].Join(spans[closest+1])
	return slices.Delete(spans, closest+1, closest+2)
}
