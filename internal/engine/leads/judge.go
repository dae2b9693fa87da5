package leads

import (
	"slices"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/fastregexp"
	"github.com/nodesleuth/nodesleuth/internal/text/units"
)

// What each circumstance adds to a candidate's score. How often it was logged adds nothing.
var severityPoints = [...]float64{scan.Warning: 22, scan.Keyword: 30, scan.Ended: 32, scan.Error: 40, scan.Fatal: 55}

const (
	finalOutputPoints = 45
	reasonPoints      = 3
	inSymptomPoints   = 10
	ongoingPoints     = 8
	strongPoints      = 25
	onsetPoints       = 35
	samePodPoints     = 15
	timeoutPoints     = -22
	healthyPodPoints  = -10
	startUpPoints     = -10
	explainedPoints   = -20
	duplicatePoints   = -20
	noisePoints       = -40
)

// A judgement is how much a candidate weighs, and why.
type judgement struct {
	score   float64
	strong  bool
	reasons []string
}

func (j *judgement) add(points float64, reason string) {
	j.score += points
	j.reasons = append(j.reasons, reason)
}

func (s *rankContext) judge(t *candidate) judgement {
	j := judgement{score: severityPoints[t.trouble]}
	if givesReason(t.template) {
		j.score += reasonPoints
	}
	switch {
	case t.finalOutput:
		j.add(finalOutputPoints, "it is the last output of a failing container in pod "+t.Pod.Name)
	case t.inSymptom:
		j.add(inSymptomPoints, "a symptom matched it, and its end may give the reason")
	case t.trouble == scan.Ended:
		j.add(0, "it tells of a failed exit or a kill")
	}
	switch isOfStartUp := t.isOfStartUp(); {
	case s.explains(t.Pod):
		j.add(explainedPoints, "a finding explains its pod")
	case t.Pod == nil && t.Object != nil && t.Object.HasPods:
		j.add(explainedPoints, "it is about a workload whose pods say more")
	case s.explainedPrograms[t.component] && !t.finalOutput:
		j.add(explainedPoints, "a finding explains why its program fails")
	case t.finalOutput:
		j.strong = t.trouble != scan.NoTrouble
		j.add(samePodPoints+onsetPoints, "no finding explains that pod")
	case isOfStartUp && t.cameUp():
		j.add(noisePoints, "it came only while the node started, and the start went well")
	case t.endedWithRecovery():
		j.add(noisePoints, "it is about a pod that is now well or gone")
	case t.Node.RebootedWellBetween(t.whole.Last, t.end):
		j.add(noisePoints, "its node has rebooted since, and is Ready")
	default:
		j.weighPersistence(t, s.isBackgroundNoise(t))
		if isOfStartUp && !j.strong {
			j.add(startUpPoints, "it came only while the node started")
		}
		s.weighOnset(&j, t)
	}
	return j
}

// timeouts say that something was slow or was called off, and not why. A busy
// node logs some.
var timeouts = fastregexp.MustCompile(`(?i)timed out|time-?out\b|deadline ?exceeded|context cancell?ed|took (too )?long|too slow`)

// failures matches the words that mark a warning as a failure.
var failures = fastregexp.MustCompile(`(?i)fail|\berr(or)?\b|cannot|can't|could not|couldn't|unable|denied|refused|invalid|corrupt`)

func (j *judgement) weighPersistence(t *candidate, isNoise bool) {
	isTimeout := timeouts.MatchString(t.template)
	isPodFine := concern(t.Pod) == 0
	switch {
	case t.recursToTheEnd(isTimeout || isPodFine):
		j.strong = (t.isError() || t.excerpt) && !isNoise
		j.add(ongoingPoints, "it keeps recurring to the end of the input")
	case t.whole.Last.Kind == record.NoStamp || t.excerpt && t.ongoing:
		j.score += ongoingPoints
	case t.ongoing:
		j.add(ongoingPoints, "it was seen near the end of the input")
	default:
		silence, _ := t.end.Sub(t.whole.Last)
		j.add(0, "it stopped "+units.Duration(silence)+" before the input ends")
	}
	switch {
	case j.strong:
	case t.excerpt && !isPodFine && (t.trouble != scan.Warning || t.event || failures.MatchString(t.template)):
		j.strong = true
		j.add(0, "it is a failure in a short excerpt")
	case t.fatalExit && !isPodFine && !isNoise:
		j.strong = true
		j.add(0, "the program called it fatal")
	case isTimeout:
		j.add(timeoutPoints, "a busy node logs such timeouts too")
	case isPodFine:
		j.add(healthyPodPoints, "it is about a pod that is now well or gone")
	}
	if j.strong {
		j.score += strongPoints
	}
}

// runtimes log every container's exit, the intended ones too.
var runtimes = []string{"kubelet", "containerd", "crio", "docker"}

// isError is false for warnings, and for a mere word of failure from a program
// that has no part in running pods.
func (t *candidate) isError() bool {
	switch t.trouble {
	case scan.Keyword:
		return t.component == "" || slices.Contains(record.Components, t.component)
	case scan.Ended:
		return t.level >= record.Error || !slices.Contains(runtimes, t.component)
	default:
		return t.trouble >= scan.Error
	}
}

// recursToTheEnd reports whether the candidate came often, and the input ends before it
// was overdue. What healthy nodes log now and then must be dense and last longer.
func (t *candidate) recursToTheEnd(isDoubtful bool) bool {
	const often, veryOften, burst, lasting = 5, 10, 5 * time.Second, 2 * time.Minute
	count := t.whole.Count
	length := t.whole.Length()
	if count < often {
		return false
	}
	usualGap := length / time.Duration(count-1)
	silence, _ := t.end.Sub(t.whole.Last)
	if silence > max(time.Minute, 2*usualGap) || !t.ongoing && usualGap > time.Hour {
		return false
	}
	if isDoubtful {
		return count >= veryOften && length >= lasting && usualGap <= time.Minute
	}
	return count >= veryOften || length >= burst
}

// weighOnset favours what began shortly before the first unexplained symptom of
// its pod or else its node.
func (s *rankContext) weighOnset(j *judgement, t *candidate) {
	const halfLife, elsewhere, afterwards = 3 * time.Minute, 0.5, 0.4
	points := float64(onsetPoints)
	whose := " of its pod"
	symptom, found := s.firstOf[t.Pod]
	if found {
		j.add(samePodPoints, "its pod has an unexplained symptom")
	} else if symptom, found = s.firstOn[t.Node]; found && t.Node != nil {
		whose = " on its node"
	} else {
		symptom = s.firstOfAll
		points *= elsewhere
		whose = ""
	}
	ahead, known := symptom.Sub(t.onset(symptom))
	if !known {
		return
	}
	points /= 1 + float64(ahead.Abs())/float64(halfLife)
	when := units.Duration(ahead.Abs()) + " before"
	switch {
	case ahead < -cluster.Settling:
		points, when = points*afterwards, units.Duration(-ahead)+" after"
	case ahead < time.Second:
		when = "with"
	}
	j.add(points, "it began "+when+" the first unexplained symptom"+whose)
}
