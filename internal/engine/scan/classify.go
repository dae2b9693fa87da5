package scan

import (
	"regexp"
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/text/template"
)

// classify decides where a record is counted that has been shortlisted.
func (s *sink) classify(r *record.Record, trouble Trouble) outcome {
	s.text = record.Unescape(s.text[:0], r.Body)
	text := string(s.text)
	out := outcome{note: s.readNote(r, text)}
	s.sketch.Reset(text)
	s.split = splitError{}
	s.cleaned = ""
	s.template = s.template[:0]
	var group MatchGroup
	if !s.describe(&group, &out, r, text, trouble, false) {
		return out
	}
	// A group that is kept already has no secret in its captures, so only the record of a new one is searched for secrets.
	if out.group = s.groupLike(&group); out.group == nil && s.cleanText(text) != text {
		if !s.describe(&group, &out, r, text, trouble, true) {
			return out
		}
		out.group = s.groupLike(&group)
	}
	if out.group == nil {
		out.group = s.newGroup(&group, text)
	}
	return out
}

// describe matches the record and fills in its group. It is false if the record belongs in none. With
// hasSecrets, the captures come from the redacted text.
func (s *sink) describe(group *MatchGroup, out *outcome, r *record.Record, text string, trouble Trouble, hasSecrets bool) bool {
	*group = MatchGroup{Host: r.Host, Component: r.Component, Level: r.Level, Origin: r.Origin, Event: r.Event != nil, Trouble: trouble}
	group.Matches, out.needles = s.match(r, text, hasSecrets)
	out.once = s.addLastErrors(group.Matches, r) || s.split.dependsOnPlace || out.note != nil && out.note.Kind.MarksBoot()
	if len(group.Matches) == 0 && trouble == NoTrouble {
		return false
	}
	needsSubject := false
	for i := range group.Matches {
		planned := &s.plan.logs[group.Matches[i].position]
		needsSubject = needsSubject || planned.needsSubject
		group.isTrigger = group.isTrigger || planned.isTrigger
		s.file.HasPrivateMatch = s.file.HasPrivateMatch || planned.isPrivate && planned.isTrigger
	}
	if needsSubject {
		group.About = subjectOf(r, text)
		group.Ref = notes.RefIn(text)
	} else if r.Event != nil {
		group.About = r.Event.About
	}
	if r.Event != nil {
		group.Ref = notes.NewRef(r.Event.Kind, r.Event.About.Namespace, r.Event.Name)
	}
	return true
}

// cleanText returns the text of the record being classified without its secrets.
func (s *sink) cleanText(text string) string {
	if s.cleaned == "" {
		s.cleaned = s.quoter.clean(text)
	}
	return s.cleaned
}

// templateOfText returns the template of the record being classified.
func (s *sink) templateOfText() []byte {
	if len(s.template) == 0 {
		s.template = template.Append(s.template, s.text)
	}
	return s.template
}

func (s *sink) readNote(r *record.Record, text string) *notes.Note {
	if len(s.readers) == 0 || r.Component == record.Workload {
		return nil
	}
	slices.Sort(s.readers)
	for _, position := range s.readers {
		if note, ok := notes.Readers[position].Read(text); ok {
			note.Host = r.Host
			if r.Event != nil {
				note.About = note.About.Or(r.Event.About)
				note.Event = true
			}
			s.keepNote(&note)
			return &note
		}
	}
	return nil
}

// maxNeedle is enough of a match to find it again in the raw text.
const maxNeedle = 24

// match returns matches that are valid until its next call.
func (s *sink) match(r *record.Record, text string, hasSecrets bool) (matches []Match, needles []string) {
	matches = s.matches[:0]
	for _, position := range s.candidates {
		matcher := s.plan.logs[position].Matcher
		found, ok := matcher.Log.MatchSketch(s.sketch)
		if !ok || r.Prose && !isWholeMessage(text, found) {
			continue
		}
		// Capture from the redacted text: a secret cannot be recognised once it is cut from its context.
		if hasSecrets && len(found.Captures) > 0 {
			again, _ := matcher.Log.Match(s.cleanText(text))
			found.Captures = again.Captures
		}
		var quotes []record.Citation
		if test := matcher.Log.Failure; test != nil {
			if !s.testFailure(test, r, text, &found) {
				continue
			}
			quotes = s.split.earlier
		}
		matches = append(matches, Match{Matcher: matcher, Captures: found.Captures, Words: text[found.Start:found.End], Quotes: quotes, position: position})
		if len(r.Raw) > maxQuote {
			needles = append(needles, signature.PlainRun(text[found.Start:min(found.End, found.Start+maxNeedle)]))
		}
	}
	s.matches = matches
	return matches, needles
}

// addLastErrors reports whether any of the matches is about a unit.
func (s *sink) addLastErrors(matches []Match, r *record.Record) (aboutUnit bool) {
	for i, match := range matches {
		unit := match.Captures.Get(signature.UnitCapture)
		if unit == "" {
			continue
		}
		aboutUnit = true
		if w := s.writers.ofUnit(unit, r); w != nil {
			matches[i].Captures.Set(signature.LastErrorCapture, s.quoter.head(s.quoter.clean(string(record.Unescape(nil, w.lastBody))), maxLastText))
			matches[i].Quotes = []record.Citation{{File: s.file.Path, Quote: record.Quote{Line: w.lastLine, Text: s.quoter.cut(string(w.lastRaw))}}}
		}
	}
	return aboutUnit
}

var sentenceEnd = regexp.MustCompile(`[.!?](\s|$)`)

// isWholeMessage reports whether a match in prose is a quoted program message, and not a short
// phrase or a question.
func isWholeMessage(text string, found signature.LogMatch) bool {
	const wordsOfMessage, wordsOfErrorChain = 7, 4
	if end := sentenceEnd.FindString(text[found.End:]); strings.HasPrefix(end, "?") {
		return false
	}
	matched := text[found.Start:found.End]
	words := len(strings.Fields(matched))
	return words >= wordsOfMessage || words >= wordsOfErrorChain && strings.Contains(matched, ": ")
}

// subjectOf prefers what the record itself is about. Each match's own captures
// are applied later, since they hold for that signature alone.
func subjectOf(r *record.Record, text string) record.Subject {
	if r.Origin.NamesContainer() || r.Component == record.Command {
		return record.Subject{}
	}
	about := notes.About(text)
	if r.Event != nil {
		about = r.Event.About.Or(about)
	}
	if about.Pod != "" {
		about.ContainerID = ""
	}
	return about
}
