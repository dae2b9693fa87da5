package match

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/engine/capture"
	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
)

// An Occurrence is a group of like records, an object or a joined fact, with its subject and times resolved.
type Occurrence struct {
	*scan.MatchGroup
	// File is nil for a joined fact.
	File   *record.File
	Source *capture.Source
	cluster.Place
	// Times leaves out what a copy in another file already counts.
	Times record.Spans
	// Span covers all of Times.
	Span record.Span
	// End is the time up to which the input would have shown it again.
	End record.Stamp
	// Accounted says that a finding rests on it.
	Accounted bool

	claims []claim
	// writerEnd is the last stamp of the program that wrote it.
	writerEnd record.Stamp
}

// A claim records that a signature fired on an occurrence.
type claim struct {
	by        *signature.Signature
	isContext bool
}

// Observed is an occurrence as one matcher saw it. Captures can narrow its place.
type Observed struct {
	*Occurrence
	cluster.Place
	Match *scan.Match
}

// Key returns what one of its captures is compared by.
func (s Observed) Key(capture string) string {
	return captureKey(capture, s.Match.Captures.Get(capture))
}

// captureKey shortens an image's name, which the runtime writes in full and the kubelet as the pod's
// spec has it.
func captureKey(capture, value string) string {
	if capture != "image" {
		return value
	}
	value = strings.TrimPrefix(strings.TrimPrefix(value, "docker.io/"), "library/")
	return strings.TrimSuffix(value, ":latest")
}

// Whole returns the time that it covers. A state runs to the end of the input.
func (s Observed) Whole() record.Span {
	if !s.State {
		return s.Span
	}
	span := s.Span
	span.First = cmp.Or(s.Match.Since, span.First)
	span.Last = record.Later(span.Last, s.End)
	if span.First.After(span.Last) || span.Last.Kind == record.NoStamp {
		span.Last = span.First
	}
	return span
}

// Spans returns the times at which it was seen.
func (s Observed) Spans() record.Spans {
	if s.State {
		return record.Spans{s.Whole()}
	}
	return s.Times
}

// Citations returns the lines that show it: the first, and one near the last.
func (s *Occurrence) Citations() (first, last record.Citation) {
	first, last = s.First, s.Last
	first.Stamp = s.File.Clock.Place(first.Stamp)
	last.Stamp = s.File.Clock.Place(last.Stamp)
	if first.Stamp.After(last.Stamp) {
		return last, first
	}
	return first, last
}

// Recent is how near the capture something must have been seen to count as current.
const Recent = 5 * time.Minute

// IsState reports whether it describes current state: an object, a fact, or a message in an
// object's status.
func (s *Occurrence) IsState() bool {
	return s.State || s.Event && s.Span.Last.Kind == record.NoStamp
}

// Silence returns the time from its last appearance to the end of the input. It is zero for a state
// and for the final output of a failing container.
func (s *Occurrence) Silence() time.Duration {
	if s.State || s.IsFinalOutput() {
		return 0
	}
	silence, _ := s.End.Sub(s.Span.Last)
	return max(silence, 0)
}

// IsFinalOutput reports whether it is among the last things that a container wrote, in a pod
// that is unhealthy.
func (s *Occurrence) IsFinalOutput() bool {
	const lastRecords = 25
	if !s.IsOutput() || s.Pod == nil || s.Pod.Health.State != cluster.Unhealthy || s.Container != nil && s.Container.RunningWell {
		return false
	}
	lasted, known := s.writerEnd.Sub(s.Span.Last)
	return s.After <= lastRecords && lasted <= Recent || known && lasted <= cluster.Settling/2 || s.isInLastTrace()
}

// isInLastTrace reports whether it has no time and follows the last record that has one, as
// the lines of a stack trace do.
func (s *Occurrence) isInLastTrace() bool {
	const longestTrace = 400
	isUntimed := s.Spans.Whole().Last.Kind == record.NoStamp
	return isUntimed && s.WriterEnd.Kind != record.NoStamp && s.Bounds.Last == s.WriterEnd && s.After <= longestTrace
}

// IsChosen reports whether someone picked it out, which is evidence that it matters: it is
// in an excerpt, or a loose log was cut off right after it.
func (s *Occurrence) IsChosen() bool {
	const manyRoutine, cutAfter, handful = 20, 2, 60
	isState := s.State || s.Event
	switch {
	case isState && s.Source.ListsCluster && s.Pod != nil && s.Pod.HasObject, s.State && s.Source.IsBundle:
		// Nobody selected the contents of a full listing or of a collector's bundle.
		return false
	case !isState && s.Source.StandsAlone && s.AfterInFile < cutAfter:
		return true
	}
	// In a file with many errors, the rare ones are unlikely to be why it was shared.
	isRareAmongErrors := !s.State && s.Source.Troubled > handful && 10*s.Span.Count < s.Source.Troubled && s.Trouble != scan.Fatal
	// Routine work by the same program afterwards is a later success. Less of it is enough
	// where a crash follows, since that is what the log was shared for.
	didWork := s.RoutineAfter >= manyRoutine || s.FatalAfter && s.RoutineAfter > 1 && s.Trouble != scan.Fatal
	_, isTimed := s.writerEnd.Sub(s.Span.Last)
	wentOn := !s.Event && didWork && (s.writerEnd.After(s.Span.Last.Add(time.Minute)) || !isTimed && s.RoutineAfter > handful)
	return s.Source.Excerpt && !wentOn && !isRareAmongErrors
}

// IsFromOtherProgram reports whether a program on the host wrote it that has no part in
// running pods, such as a backup job or a monitoring agent.
func (s *Occurrence) IsFromOtherProgram() bool {
	if s.Event || s.State || s.IsOutput() {
		return false
	}
	// A nameless program may be a whole distribution such as k3s, unless the kubelet has a name.
	if s.Component == "" {
		return s.Host != "" && s.Source.IsBundle && s.Node != nil && s.Node.HasLogs
	}
	return !slices.Contains(record.Components, s.Component)
}

// IsFatalExit reports whether it is a fatal error among the last records of its writer.
func (s *Occurrence) IsFatalExit() bool {
	const lastRecords = 3
	isAlive := s.IsOutput() && s.Pod != nil && s.Pod.Health.State != cluster.NotKnown && s.Pod.Health.State != cluster.Unhealthy
	return s.Trouble == scan.Fatal && s.After <= lastRecords && !isAlive
}

// IsOfEarlierRun reports whether its container has been restarted since it wrote this.
func (s *Occurrence) IsOfEarlierRun() bool {
	current := s.Container.Current()
	if current != nil && s.Origin.ContainerID != "" && !current.HasID(s.Origin.ContainerID) {
		return true
	}
	return s.File.Previous || s.Container.Since().After(s.Span.Last) || current != nil && s.File.HasRestart && s.File.Restart < current.Attempt
}

// IsOnlyInStartUp reports whether it was never seen outside a start of its node or container.
func (s *Occurrence) IsOnlyInStartUp() bool {
	if s.Pod != nil && s.Pod.Health.State == cluster.Unhealthy {
		return false
	}
	for _, span := range s.Times {
		if !s.InStartUp(span, 0) {
			return false
		}
	}
	return true
}

// IsOngoing reports whether it was still being seen near the capture.
func (s *Occurrence) IsOngoing() bool { return s.Silence() <= Recent }
