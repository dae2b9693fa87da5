package scan

import (
	"bytes"
	"slices"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
)

// pastedLines is how far into a file a word of failure counts at Info level, since
// the file may turn out to be a few lines that someone picked.
const pastedLines = 50

// shortlist fills s.candidates, s.readers and s.routine with what could match the record.
func (s *sink) shortlist(r *record.Record, w *writer) Trouble {
	if !s.isSearched {
		s.found = s.plan.filter.Find(s.found[:0], r.Body)
	}
	s.candidates, s.readers = s.candidates[:0], s.readers[:0]
	trouble := troubleOfLevel(r.Level)
	isLog := !r.Prose && r.Component != record.Command
	s.routine = -1
	// Whether a matcher without literals accepts a record depends on its writer and its level.
	unanchored := &w.unanchored[r.Level]
	if *unanchored == nil || r.Prose {
		s.consider(s.plan.unanchored, r)
		if !r.Prose {
			*unanchored = append([]int{}, s.candidates...)
		}
	} else {
		s.candidates = append(s.candidates, *unanchored...)
	}
	for _, literal := range s.found {
		targets := &s.plan.targets[literal]
		s.consider(targets.logs, r)
		s.readers = append(s.readers, targets.readers...)
		if targets.isEndWord && endedBadly(r.Body, []byte(targets.text)) {
			trouble = max(trouble, Ended)
		}
		if len(targets.routine) > 0 && isLog && r.Component != record.Workload {
			s.routine = targets.routine[0]
		}
	}
	if len(s.candidates) > 1 {
		slices.Sort(s.candidates)
		s.candidates = slices.Compact(s.candidates)
	}
	if !isLog {
		s.readers = s.readers[:0]
		return NoTrouble
	}
	goesByWords := r.Level == record.NoLevel || r.Level == record.Info && r.Line <= pastedLines
	if goesByWords && trouble == NoTrouble && len(s.plan.troubleFilter.Find(s.found[:0], r.Body)) > 0 {
		return Keyword
	}
	return trouble
}

// consider adds to s.candidates the matchers that accept the record's writer and level.
func (s *sink) consider(positions []int, r *record.Record) {
	for _, position := range positions {
		if log := s.plan.logs[position].Log; log.Accepts(r.Component, r.Level) && (log.Failure == nil || isError(r)) {
			s.candidates = append(s.candidates, position)
		}
	}
}

func troubleOfLevel(level record.Level) Trouble {
	return [...]Trouble{record.Warning: Warning, record.Error: Error, record.Fatal: Fatal}[level]
}

// endedBadly reports whether an exit keyword is followed by something other than a zero status.
func endedBadly(body, word []byte) bool {
	_, rest, _ := bytes.Cut(body, word)
	return !bytes.HasPrefix(rest, []byte("0"))
}
