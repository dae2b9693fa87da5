package scan

import (
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/text/failure"
)

// A splitError is one record's error in parts. It is worked out once, when a matcher asks.
type splitError struct {
	failure.Failure
	isSplit bool
	// earlier quotes the previous error, which is used when a fatal line gives no reason.
	earlier []record.Citation
	// dependsOnPlace says that the same body can give other parts on another line.
	dependsOnPlace bool
}

// An earlierError is the last error that a writer logged.
type earlierError struct {
	line      int
	raw, body []byte
}

// LastFailure splits the error in the group's last quote.
func (g *MatchGroup) LastFailure() failure.Failure {
	return failure.Parse(string(record.Unescape(nil, []byte(g.Last.Text))))
}

// isError reports whether a record is a program's error or a Warning event.
func isError(r *record.Record) bool {
	if r.Event != nil {
		return r.Level >= record.Warning
	}
	return !r.Prose && r.Component != record.Command && (r.Level >= record.Error || r.Level == record.NoLevel)
}

// testFailure applies a matcher's test of the error's parts, and adds them to its captures.
func (s *sink) testFailure(test *signature.FailureTest, r *record.Record, text string, found *signature.LogMatch) bool {
	if !s.split.isSplit {
		if test.Fatal && r.Level != record.Fatal && !failure.IsFatal(text) {
			return false
		}
		s.splitError(r, text)
	}
	if !test.Accepts(s.split.Failure) {
		return false
	}
	program := r.Component
	// A component can stand for its kin, as coredns does for kube-dns.
	if program == record.Workload || r.Origin.Pod != "" && !strings.Contains(r.Origin.Pod+" "+r.Origin.Container, program) {
		program = ""
	}
	found.AddFailure(s.split.Failure, program)
	// A matcher without patterns has found no words yet, and a stack trace is quoted around them.
	if phrase := s.split.Phrase; found.Start == found.End && phrase != "" {
		if at := strings.LastIndex(text, phrase); at >= 0 {
			found.Start, found.End = at, at+len(phrase)
		}
	}
	return true
}

func (s *sink) splitError(r *record.Record, text string) {
	const shortly = 50
	f := s.partsOf(r, text)
	isFatal := f.Fatal || r.Level == record.Fatal
	s.split = splitError{Failure: f, isSplit: true, dependsOnPlace: isFatal && f.IsEmpty()}
	if earlier := s.writers.of(r).lastError; s.split.dependsOnPlace && earlier.line > 0 && r.Line-earlier.line < shortly {
		s.split.Failure = failure.Parse(s.quoter.clean(string(record.Unescape(nil, earlier.body))))
		s.split.earlier = []record.Citation{{File: s.file.Path, Quote: record.Quote{Line: earlier.line, Text: s.quoter.cut(string(earlier.raw))}}}
	}
	s.split.Fatal = isFatal
}

// A floodMemo bounds the work on a file that is full of errors which differ only in their
// numbers and ids. Past the first exactSplits, errors of one template share their parts.
type floodMemo struct {
	splits     int
	byTemplate map[uint64]failure.Failure
}

const exactSplits, maxTemplates = 250, 4096

func (s *sink) partsOf(r *record.Record, text string) failure.Failure {
	// Parse the redacted text: a secret cannot be recognised once it is cut from its context.
	parse := func() failure.Failure { return failure.Parse(s.cleanText(text)) }
	m := &s.flood
	m.splits++
	if m.splits <= exactSplits || r.Level == record.Fatal || r.Event != nil {
		return parse()
	}
	if m.byTemplate == nil || len(m.byTemplate) == maxTemplates {
		m.byTemplate = map[uint64]failure.Failure{}
	}
	key := xxhash.Sum64(s.templateOfText())
	f, isKnown := m.byTemplate[key]
	if !isKnown {
		f = parse()
		m.byTemplate[key] = f
	}
	return f
}

// keepError remembers a record that is an error, for a fatal line that may follow it.
func (w *writer) keepError(r *record.Record, group *MatchGroup) {
	if group != nil && (group.Trouble == Error || group.Trouble == Keyword && r.Level == record.NoLevel) {
		last := &w.lastError
		last.line = r.Line
		last.raw, last.body = copyText(last.raw, r)
	}
}
