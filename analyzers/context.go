package analyzers

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/redact"
	"github.com/nodesleuth/nodesleuth/internal/text/excerpt"
)

const (
	// A second reading takes at most about a tenth of a second for an input within these bounds.
	maxRereadLines, maxRereadBytes = 100_000, 16 << 20
	contextLines                   = 2
	// redactedLines is how far around a quote the redactor looks for what marks a secret.
	redactedLines = 200
)

// addContext adds surrounding lines to the root causes' quotes that have none. The scan keeps
// context only for log records, so a small input is read again for the quotes from objects, events
// and facts. A pipe cannot be read again, and gets no such context.
func (r *Report) addContext(ctx context.Context, input *record.Input, keepSecrets bool) {
	quotes := r.quotesWithoutContext()
	texts := map[string]*textSink{}
	for _, quote := range quotes {
		texts[quote.File] = &textSink{}
	}
	if len(quotes) == 0 {
		return
	}
	_, err := input.Scan(ctx, func(file *record.File) record.Sink {
		// An archive can hold two files of one name.
		if sink := texts[file.Path]; sink != nil && sink.isTaken.CompareAndSwap(false, true) {
			return sink
		}
		return record.Discard{}
	})
	if err != nil {
		return
	}
	lines := map[string][]string{}
	for path, sink := range texts {
		lines[path] = strings.Split(sink.text.String(), "\n")
	}
	for _, quote := range quotes {
		quote.surround(lines[quote.File], keepSecrets)
	}
}

// quotesWithoutContext returns none for an input that is too large to read again.
func (r *Report) quotesWithoutContext() (quotes []*Evidence) {
	total := 0
	for _, file := range r.Coverage.Files {
		total += file.Lines
	}
	var size int64
	for _, input := range r.Inputs {
		size += input.Size
		if input.Path == "-" {
			return nil
		}
	}
	if total > maxRereadLines || size > maxRereadBytes {
		return nil
	}
	lines := map[string]int{}
	for _, file := range r.Coverage.Files {
		lines[file.Path] = file.Lines
	}
	for _, f := range r.Findings {
		for i, e := range f.Evidence {
			if f.Role == RootCause && len(e.Before)+len(e.After) == 0 && e.Line > 0 && lines[e.File] > strings.Count(e.Text, "\n")+1 {
				quotes = append(quotes, &f.Evidence[i])
			}
		}
	}
	return quotes
}

// surround fills in Before and After. It does nothing if the quote differs from the file's text at
// its line, as happens when the text was unwrapped from an export.
func (e *Evidence) surround(lines []string, keepSecrets bool) {
	start, end := e.Line-1, e.Line+strings.Count(e.Text, "\n")
	first, _, _ := strings.Cut(e.Text, "\n")
	if end > len(lines) || strings.TrimSpace(lines[start]) != strings.TrimSpace(first) {
		return
	}
	from := max(0, start-redactedLines)
	window := lines[from:min(len(lines), end+redactedLines)]
	if size := len(window); !keepSecrets {
		window = strings.Split(redact.Secrets(strings.Join(window, "\n")), "\n")
		if len(window) != size {
			return
		}
	}
	pick := func(start, end int) (picked []string) {
		for _, line := range window[max(0, start-from):min(len(window), end-from)] {
			line = strings.TrimRight(line, " \r")
			if line != "" {
				picked = append(picked, strings.Clone(line))
			}
		}
		return picked
	}
	e.Before, e.After = pick(start-contextLines, start), pick(end, end+contextLines)
}

// shortenContext cuts the long lines around quotes. Secrets must be removed first.
func (r *Report) shortenContext() {
	shorten := func(quotes []Evidence) {
		for _, quote := range quotes {
			for _, lines := range [...][]string{quote.Before, quote.After} {
				for i, line := range lines {
					lines[i] = excerpt.Head(line, scan.MaxContext)
				}
			}
		}
	}
	for _, f := range slices.Concat(r.Findings, r.Advisories) {
		shorten(f.Evidence)
		for _, ruledOut := range f.RuledOut {
			shorten(ruledOut.Evidence)
		}
	}
	for _, lead := range r.Leads {
		shorten(lead.Evidence)
	}
}

// A textSink keeps the start of a file's text.
type textSink struct {
	record.Discard
	isTaken atomic.Bool
	text    bytes.Buffer
}

// Text implements record.TextSink.
func (s *textSink) Text(data []byte) {
	if s.text.Len() < maxRereadBytes {
		s.text.Write(data)
	}
}
