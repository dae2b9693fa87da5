package scan

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
)

// Object implements record.Sink. Objects are matched as they pass, so that a
// large dump is never held whole.
func (s *sink) Object(source *record.Object) {
	// An object that a program logged is a message of that moment, and not the cluster's state.
	if s.file.Origin.NamesContainer() && (source.Kind == "Pod" || source.Kind == "Node") {
		return
	}
	object := &record.Object{Kind: source.Kind, Fields: source.Fields, Manifest: source.Manifest, Locate: func(path ...string) record.Quote {
		quote := source.Locate(path...)
		quote.Text = s.quoter.cut(quote.Text)
		return quote
	}}
	if !source.Manifest && source.Fields["metadata"] != nil {
		s.tracker.lastState = s.tracker.records
	}
	outside := s.window != nil && s.window.stateIsOutside
	if !outside || object.Kind != "Pod" {
		if s.file.Objects == notes.NoObjects {
			s.file.Objects = &notes.Objects{}
		}
		s.file.Add(object)
		if object.Kind == "Pod" {
			s.file.Pods[len(s.file.Pods)-1].ListsBefore = len(s.file.Lists)
		}
	}
	if outside {
		return
	}
	for _, group := range s.matchObject(object) {
		group.key = "object " + strconv.Itoa(s.groups.made)
		s.keepGroup(group)
	}
}

// matchObject returns a group for the object and for each item in it that matched.
func (s *sink) matchObject(object *record.Object) []*MatchGroup {
	var groups []*MatchGroup
	byPath := map[string]*MatchGroup{}
	for position, matcher := range s.plan.states[object.Kind] {
		for _, found := range matcher.MatchState(object.Fields, s.budget) {
			match := Match{Matcher: matcher, Captures: found.Captures, Quotes: s.quotesOf(object, matcher.State, found)}
			for i, captured := range match.Captures {
				match.Captures[i].Value = s.quoter.clean(captured.Value)
			}
			if since, err := time.Parse(time.RFC3339, found.Since); err == nil {
				match.Since = record.At(since)
			}
			path := strings.Join(found.Path, ".")
			group := byPath[path]
			if group == nil {
				first := match.Quotes[0]
				group = &MatchGroup{
					State: true, About: notes.SubjectOf(object, found.Path, found.Item), Ref: notes.RefOf(object), Spans: record.Spans{{Count: 1}},
					First: first, Last: first, kind: object.Kind, LastLine: first.Line,
				}
				byPath[path] = group
				groups = append(groups, group)
			}
			group.Matches = append(group.Matches, match)
			group.kind += " " + strconv.Itoa(position)
		}
	}
	return groups
}

func (s *sink) quotesOf(object *record.Object, matcher *signature.StateMatcher, found signature.StateMatch) []record.Citation {
	root, fields := found.Item, matcher.Quote
	if root == nil {
		root = object.Fields
	}
	if len(fields) == 0 {
		fields = []string{""}
	}
	var quotes []record.Citation
	for _, dotted := range fields {
		// Of several fields, one that this object lacks has nothing to show.
		if path, value := signature.Resolve(root, dotted); value != nil || len(quotes) == 0 && dotted == fields[len(fields)-1] {
			quotes = append(quotes, record.Citation{File: s.file.Path, Quote: object.Locate(slices.Concat(found.Path, path)...)})
		}
	}
	return quotes
}
