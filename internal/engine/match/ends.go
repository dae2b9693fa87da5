package match

import (
	"github.com/nodesleuth/nodesleuth/internal/engine/capture"
	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
)

// findEnds gives each occurrence the time that its silence is measured up to.
func (d *matcher) findEnds() {
	lastEvent := map[cluster.Place]record.Stamp{}
	for _, s := range d.Occurrences {
		if s.Event {
			lastEvent[s.eventSubject()] = record.Later(lastEvent[s.eventSubject()], s.Span.Last)
		}
	}
	for _, s := range d.Occurrences {
		switch subject := s.eventSubject(); {
		case s.State:
			s.End = record.Later(s.File.Printed(), s.Source.Time)
			if s.Node != nil {
				s.End = record.Later(s.End, s.Node.End)
			}
		case s.Event && subject.Health().State == cluster.Unhealthy && subject.Node == nil:
			// Events are rate-limited, so the latest event on a broken pod or object counts as
			// current.
			s.extendTo(lastEvent[subject])
		default:
			d.extendToCapture(s)
		}
	}
}

// eventSubject is the one pod, object or node that an event is about.
func (s *Occurrence) eventSubject() cluster.Place {
	if s.Pod != nil || s.Object != nil {
		return cluster.Place{Pod: s.Pod, Object: s.Object}
	}
	return cluster.Place{Node: s.Node}
}

func (d *matcher) extendToCapture(s *Occurrence) {
	s.extendTo(d.World.End(s.File, s.Host))
	if s.Event && (s.Pod != nil && s.Pod.HasObject || s.Pod == nil && s.Node != nil && s.Node.HasObject) {
		s.extendTo(s.File.Printed())
	}
	isNodeLog := s.Node != nil && !s.Event && (s.Host != "" || s.File.NodeBundle != "")
	if isNodeLog && s.File.NodeBundle != "" {
		s.extendTo(s.Node.End.Add(-capture.Collecting))
	}
	// A node whose logs stop has not gone quiet, unless it is known to be alive.
	if !isNodeLog || s.Node.Health.State == cluster.Healthy || s.File.NodeBundle == s.Source.Path {
		s.extendTo(s.Source.Time.Add(-capture.Collecting))
	}
}

// extendTo moves the end to a later one, or to one that compares with its own times.
func (s *Occurrence) extendTo(end record.Stamp) {
	kind := s.Span.Last.Kind
	if end.After(s.End) || end.Kind == kind && s.End.Kind != kind {
		s.End = end
	}
}
