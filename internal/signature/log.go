package signature

import (
	"slices"
	"strings"
	"sync"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/sliceutil"
	"github.com/nodesleuth/nodesleuth/internal/text/fastregexp"
	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// A LogMatcher looks at records.
type LogMatcher struct {
	Contains   []string
	Regexes    []*Regex
	All, Not   []string
	Extract    []*Regex
	Components []string
	Levels     []record.Level
	// Failure is not tested by Match. The scan tests it, so that each error is parsed once for all
	// matchers.
	Failure *FailureTest

	// anchors is what Anchors returns, if it was worked out while files were parsed in parallel.
	anchors []string
}

// A Regex is compiled when it is first needed.
type Regex struct {
	Source string
	Line   int
	// Every match contains at least one of anchors; see LogMatcher.Anchors.
	anchors  []string
	names    []string
	compiled func() compiledRegex
}

type compiledRegex struct {
	*fastregexp.Regexp
	// Every match contains at least one literal of each of literalSets. Checking them is many times
	// faster than running a regex that does not match.
	literalSets [][]string
}

func newRegex(source string, line int) (*Regex, error) {
	anchors, names, err := lookUpRegex(source)
	if err != nil {
		return nil, err
	}
	compiled := sync.OnceValue(func() compiledRegex {
		return compiledRegex{fastregexp.MustCompile("(?s)" + source), extraLiteralSets(source, anchors)}
	})
	return &Regex{source, line, anchors, names, compiled}, nil
}

// A LogMatch is what a LogMatcher found in a text. Its captures are parts of that text.
type LogMatch struct {
	// Start and End bound the part that matched.
	Start, End int
	Captures   Captures
}

// Accepts reports whether the record's writer and level suit the matcher.
func (m *LogMatcher) Accepts(component string, level record.Level) bool {
	if named := slices.Contains(m.Components, component); !named &&
		(component == record.Command || component != "" && len(m.Components) > 0) {
		return false
	}
	return len(m.Levels) == 0 || slices.Contains(m.Levels, level) || level == record.NoLevel && m.testsText()
}

func (m *LogMatcher) testsText() bool {
	return len(m.Contains)+len(m.Regexes)+len(m.All) > 0 || m.Failure != nil && len(m.Failure.Classes) > 0
}

// Match looks at a record's unescaped text.
func (m *LogMatcher) Match(text string) (LogMatch, bool) {
	var sketch literal.Sketch
	sketch.Reset(text)
	return m.MatchSketch(&sketch)
}

// MatchSketch is Match for a text that many matchers look at.
func (m *LogMatcher) MatchSketch(text *literal.Sketch) (LogMatch, bool) {
	holds := func(word string) bool { return text.Index(word) >= 0 }
	if !sliceutil.All(m.All, holds) {
		return LogMatch{}, false
	}
	match, found := m.find(text)
	if !found || slices.ContainsFunc(m.Not, holds) {
		return LogMatch{}, false
	}
	for _, regex := range m.Extract {
		regex.capture(text, &match)
	}
	return match, true
}

// find tries the regexes first, as they can capture.
func (m *LogMatcher) find(text *literal.Sketch) (match LogMatch, found bool) {
	for _, regex := range m.Regexes {
		if places := regex.capture(text, &match); places != nil {
			match.Start, match.End = places[0], places[1]
			return match, true
		}
	}
	literals := m.Contains
	if len(m.Contains)+len(m.Regexes) == 0 {
		literals = m.All
		if len(literals) == 0 {
			return match, true
		}
	}
	for _, word := range literals {
		if at := text.Index(word); at >= 0 {
			return LogMatch{Start: at, End: at + len(word)}, true
		}
	}
	return match, false
}

// capture adds to match the captures that it lacks, and returns the places of
// the regex's groups, or nil when it does not match.
func (r *Regex) capture(sketch *literal.Sketch, match *LogMatch) []int {
	if len(r.anchors) > 0 && !sketch.MayHoldAny(r.anchors) {
		return nil
	}
	compiled := r.compiled()
	for _, literals := range compiled.literalSets {
		if !sketch.MayHoldAny(literals) {
			return nil
		}
	}
	text := sketch.Text()
	places := compiled.FindStringSubmatchIndex(text)
	for group := 1; 2*group < len(places); group++ {
		name, start, end := r.names[group], places[2*group], places[2*group+1]
		if name == "" || start == end || match.Captures.Get(name) != "" {
			continue
		}
		match.Captures.Set(name, strings.TrimSpace(text[start:end]))
	}
	return places
}

func (m *LogMatcher) captureNames() []string {
	var names []string
	if m.Failure != nil {
		names = slices.Clone(failureCaptures)
	}
	for _, regex := range slices.Concat(m.Regexes, m.Extract) {
		names = append(names, regex.names...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}
