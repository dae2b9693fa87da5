package signature

import (
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/sliceutil"
	"github.com/nodesleuth/nodesleuth/internal/text/literal"
	"github.com/nodesleuth/nodesleuth/internal/text/prefilter"
)

// Anchors returns literals for the prefilter: the raw bytes of every matching record contain at
// least one of them. If it returns none, the matcher must be tried on every record that it accepts.
func (m *LogMatcher) Anchors() []string {
	if m.anchors != nil {
		return m.anchors
	}
	var best []string
	for _, literal := range m.Contains {
		best = append(best, PlainRun(literal))
	}
	for _, regex := range m.Regexes {
		if len(regex.anchors) == 0 {
			best = append(best, "")
		}
		best = append(best, regex.anchors...)
	}
	for _, literal := range m.All {
		best = moreSelective(best, []string{PlainRun(literal)})
	}
	if Shortest(best) == 0 {
		best = m.Failure.anchors()
	}
	if Shortest(best) == 0 {
		return nil
	}
	slices.Sort(best)
	return slices.Compact(best)
}

// Shortest returns the length of the shortest anchor, or 0 when there is none.
func Shortest(anchors []string) int {
	if len(anchors) == 0 {
		return 0
	}
	return len(slices.MinFunc(anchors, func(a, b string) int { return len(a) - len(b) }))
}

// selectiveLength is the length at which a literal is rare enough. Above it, fewer literals are
// better than longer ones.
const selectiveLength = 24

// selectivity scores anchors by their shortest length. A common error scores low, and a Go file name
// lower still, because klog puts it in every line from that file.
func selectivity(anchors []string) int {
	best := selectiveLength
	switch {
	case slices.ContainsFunc(anchors, func(anchor string) bool { return strings.HasSuffix(anchor, ".go:") }):
		best = prefilter.MinFast
	case slices.ContainsFunc(anchors, isCommonError):
		best = prefilter.MinFast + 2
	}
	return min(Shortest(anchors), best)
}

// commonErrors end the errors of every Go program, and so say little about which error a line is.
var commonErrors = []string{"refused", "i/o timeout", "deadline exceeded", "timed out", "not found", "no such file", "dial tcp"}

func isCommonError(anchor string) bool {
	return len(anchor) <= len("timed out waiting for the condition") && literal.ContainsAny(anchor, commonErrors)
}

func moreSelective(a, b []string) []string {
	scoreA, scoreB := selectivity(a), selectivity(b)
	if scoreB > scoreA || scoreB == scoreA && len(b) < len(a) {
		return b
	}
	return a
}

// PlainRun returns the longest part of literal that is the same whether or not the log escapes it.
func PlainRun(literal string) string {
	longest, start := "", 0
	for at, r := range literal {
		if r == utf8.RuneError || r <= '>' && r != ' ' && strings.IndexByte(record.Escapable, byte(r)) >= 0 {
			if at-start > len(longest) {
				longest = literal[start:at]
			}
			_, size := utf8.DecodeRuneInString(literal[at:])
			start = at + size
		}
	}
	if len(literal)-start > len(longest) {
		return literal[start:]
	}
	return longest
}

func analyzeRegex(source string) (anchors, captureNames []string, err error) {
	parsed, err := syntax.Parse(source, syntax.Perl|syntax.DotNL)
	if err != nil {
		return nil, nil, err
	}
	anchors = requiredLiterals(parsed)
	if Shortest(anchors) == 0 {
		anchors = nil
	}
	return anchors, parsed.CapNames(), nil
}

// extraLiteralSets returns a set of required literals for each part of a valid regex, smallest set
// first. It leaves out the sets that the anchors already imply.
func extraLiteralSets(source string, anchors []string) (needs [][]string) {
	parsed, err := syntax.Parse(source, syntax.Perl|syntax.DotNL)
	if err != nil || parsed.Op != syntax.OpConcat {
		return nil
	}
	for _, part := range parsed.Sub {
		if literals := requiredLiterals(part); Shortest(literals) > 1 && !implies(anchors, literals) {
			needs = append(needs, literals)
		}
	}
	slices.SortStableFunc(needs, func(a, b []string) int { return len(a) - len(b) })
	return needs
}

// implies reports whether every text that contains an anchor also contains one of the literals.
func implies(anchors, literals []string) bool {
	return len(anchors) > 0 && sliceutil.All(anchors, func(anchor string) bool { return literal.ContainsAny(anchor, literals) })
}

// requiredLiterals returns plain literals such that every match of re contains at least one.
func requiredLiterals(re *syntax.Regexp) []string {
	if texts := exactMatches(re); texts != nil {
		return plainRuns(texts)
	}
	switch re.Op {
	case syntax.OpCapture, syntax.OpPlus:
		return requiredLiterals(re.Sub[0])
	case syntax.OpRepeat:
		if re.Min > 0 {
			return requiredLiterals(re.Sub[0])
		}
	case syntax.OpAlternate:
		return requiredAfter([]string{""}, re)
	case syntax.OpConcat:
		return requiredOfSequence([]string{""}, re.Sub)
	}
	return nil
}

// requiredAfter is requiredLiterals for a regex that directly follows one of prefixes. The parser
// factors common prefixes out of alternatives; this puts them back.
func requiredAfter(prefixes []string, re *syntax.Regexp) []string {
	switch re.Op {
	case syntax.OpCapture:
		return requiredAfter(prefixes, re.Sub[0])
	case syntax.OpConcat:
		return requiredOfSequence(prefixes, re.Sub)
	case syntax.OpAlternate:
		var union []string
		for _, alternative := range re.Sub {
			anchors := requiredOfSequence(prefixes, []*syntax.Regexp{alternative})
			if Shortest(anchors) == 0 {
				return nil
			}
			union = append(union, anchors...)
		}
		return union
	}
	return requiredLiterals(re)
}

func requiredOfSequence(run []string, parts []*syntax.Regexp) []string {
	var best []string
	for _, part := range parts {
		texts := exactMatches(part)
		if longer := product(run, texts); longer != nil {
			run = longer
		} else if texts != nil {
			run = texts
		} else {
			best = moreSelective(moreSelective(best, plainRuns(run)), requiredAfter(run, part))
			run = []string{""}
		}
		best = moreSelective(best, plainRuns(run))
	}
	return best
}

// maxTexts bounds how many strings a part of a regex is expanded into.
const maxTexts = 24

// exactMatches returns all the texts that re matches, or nil when they are too many.
func exactMatches(re *syntax.Regexp) []string {
	switch re.Op {
	case syntax.OpLiteral:
		if re.Flags&syntax.FoldCase == 0 {
			return []string{string(re.Rune)}
		}
		return caseForms(re.Rune)
	case syntax.OpEmptyMatch, syntax.OpBeginLine, syntax.OpEndLine, syntax.OpBeginText, syntax.OpEndText,
		syntax.OpWordBoundary, syntax.OpNoWordBoundary:
		return []string{""}
	case syntax.OpCharClass:
		return classMembers(re.Rune)
	case syntax.OpCapture:
		return exactMatches(re.Sub[0])
	case syntax.OpQuest:
		if texts := exactMatches(re.Sub[0]); texts != nil {
			return append(texts, "")
		}
	case syntax.OpConcat:
		texts := []string{""}
		for _, part := range re.Sub {
			texts = product(texts, exactMatches(part))
			if texts == nil {
				break
			}
		}
		return texts
	case syntax.OpAlternate:
		var union []string
		for _, alternative := range re.Sub {
			texts := exactMatches(alternative)
			if texts == nil {
				return nil
			}
			union = append(union, texts...)
		}
		return union
	}
	return nil
}

// caseForms lists every case variant of a short case-insensitive literal. The parser turns [Ee]
// into such a literal.
func caseForms(literal []rune) []string {
	texts := []string{""}
	for _, r := range literal {
		forms := []string{string(r)}
		for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
			forms = append(forms, string(other))
		}
		texts = product(texts, forms)
	}
	return texts
}

func classMembers(ranges []rune) []string {
	const most = 4
	var members []string
	for i := 0; i < len(ranges); i += 2 {
		for r := ranges[i]; r <= ranges[i+1]; r++ {
			if len(members) == most {
				return nil
			}
			members = append(members, string(r))
		}
	}
	return members
}

func product(heads, tails []string) []string {
	if count := len(heads) * len(tails); count == 0 || count > maxTexts {
		return nil
	}
	texts := make([]string, 0, len(heads)*len(tails))
	for _, head := range heads {
		for _, tail := range tails {
			texts = append(texts, head+tail)
		}
	}
	return texts
}

func plainRuns(texts []string) []string {
	runs := make([]string, len(texts))
	for i, text := range texts {
		runs[i] = PlainRun(text)
	}
	slices.Sort(runs)
	return slices.Compact(runs)
}
