package signature

import (
	"slices"
	"strings"
	"sync"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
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
	literalSets []literal.Set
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
func (m *LogMatcher) Match(text string) (LogMatch, bool) { return m.MatchHolding(text, nil) }

// MatchHolding is Match for a caller that has already searched text for the matcher's Anchors. held
// lists the anchors that it found; nil means that it did not search.
func (m *LogMatcher) MatchHolding(text string, held []string) (LogMatch, bool) {
	if len(m.All) > 0 {
		// The anchors may be those of All, which say nothing about the alternatives.
		held = nil
	}
	for _, required := range m.All {
		if !literal.Contains(text, required) {
			return LogMatch{}, false
		}
	}
	match, found := m.find(text, held)
	if !found || literal.ContainsAny(text, m.Not) {
		return LogMatch{}, false
	}
	for _, regex := range m.Extract {
		if regex.hasAnchorIn(text, nil) {
			regex.capture(text, &match)
		}
	}
	return match, true
}

// find tries the regexes first, as they can capture.
func (m *LogMatcher) find(text string, held []string) (match LogMatch, found bool) {
	for _, regex := range m.Regexes {
		if !regex.hasAnchorIn(text, held) {
			continue
		}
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
		if at := literal.Index(text, word); at >= 0 {
			return LogMatch{Start: at, End: at + len(word)}, true
		}
	}
	return match, false
}

func (r *Regex) hasAnchorIn(text string, held []string) bool {
	if held == nil || len(r.anchors) == 0 {
		return len(r.anchors) == 0 || literal.ContainsAny(text, r.anchors)
	}
	return slices.ContainsFunc(held, func(anchor string) bool { return slices.Contains(r.anchors, anchor) })
}

// capture adds to match the captures that it lacks, and returns the places of
// the regex's groups, or nil when it does not match.
func (r *Regex) capture(text string, match *LogMatch) []int {
	compiled := r.compiled()
	for _, literals := range compiled.literalSets {
		if !literals.AnyIn(text) {
			return nil
		}
	}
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
