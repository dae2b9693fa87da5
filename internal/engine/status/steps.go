package status

import (
	"slices"
	"strings"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/engine/match"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// A step is one of those that a pod goes through, in this order, to start a container.
type step int

const (
	noStep step = iota
	scheduling
	mounting
	creatingSandbox
	pulling
	creatingContainer
)

// stepEvents gives the start of the events that show a pod to be at each step. The first match wins.
var stepEvents = [...][]string{
	scheduling:        {"FailedScheduling "},
	mounting:          {"Scheduled ", "FailedCreatePodContainer ", "FailedAttachVolume ", "FailedMount ", "FailedMapVolume "},
	creatingSandbox:   {"FailedCreatePodSandBox "},
	pulling:           {"Failed Failed to pull image", "Failed Error: ErrImage", "Failed Error: ImagePullBackOff", "BackOff Back-off pulling image"},
	creatingContainer: {"Failed Error: ", "BackOff "},
}

// sandboxErrors are the words of the kubelet's and containerd's logs for that step.
var sandboxErrors = []string{"RunPodSandbox", "CreatePodSandbox", "Failed to create sandbox for pod"}

// nextTry is how soon after any container's start the kubelet says again that another one fails.
const nextTry = 15 * time.Second

func stepOf(o *match.Occurrence) step {
	if !o.Event {
		if o.Trouble > scan.NoTrouble && literal.ContainsAny(o.Template, sandboxErrors) {
			return creatingSandbox
		}
		return noStep
	}
	for s, starts := range stepEvents {
		for _, start := range starts {
			if strings.HasPrefix(o.Template, start) {
				return step(s)
			}
		}
	}
	return noStep
}

// A stepIndex holds each pod's events about those steps.
type stepIndex map[*cluster.Pod][]*match.Occurrence

func indexSteps(occurrences []*match.Occurrence) stepIndex {
	index := stepIndex{}
	for _, o := range occurrences {
		if o.Pod != nil && o.Event && stepOf(o) != noStep {
			index[o.Pod] = append(index[o.Pod], o)
		}
	}
	return index
}

// movedOn says how and when the pod got past the failure in one of c's triggers. The reason is
// empty if it has not, and for a team's own signature.
func (index stepIndex) movedOn(c *match.Instance, pod *cluster.Pod, trigger match.Observed) (reason string, at record.Stamp) {
	if c.Signature.Private {
		return "", at
	}
	failed, last := stepOf(trigger.Occurrence), trigger.Whole().Last
	// A pod's start does not say which of its containers was pulled or created.
	if failed == noStep || failed == pulling || failed == creatingContainer && !index.isQuietSinceStart(pod, trigger) {
		return "", at
	}
	if pod.Started.After(last) {
		return "pod " + pod.Name + " has started since", pod.Started
	}
	if failed <= creatingSandbox && pod.GotSandbox.After(last) {
		return "pod " + pod.Name + " has got its sandbox since", pod.GotSandbox
	}
	for _, later := range index[pod] {
		first := later.Span.First
		switch {
		case !first.After(last):
		case stepOf(later) > failed:
			return "pod " + pod.Name + " has reached a later step of its start", first
		case givesAllReasons(trigger.Occurrence) && givesAllReasons(later) && !c.IsTriggeredBy(later):
			return "the scheduler has given other reasons since", first
		}
	}
	return "", at
}

// isQuietSinceStart reports whether a container that had not started would have failed again by now.
func (index stepIndex) isQuietSinceStart(pod *cluster.Pod, trigger match.Observed) bool {
	failedSince := func(o *match.Occurrence) bool { return !pod.Started.After(o.Span.Last.Add(nextTry)) }
	now := trigger.End
	if pod.Started.Kind == record.Age {
		now = record.Stamp{Kind: record.Age}
	}
	isStillRefused := strings.HasPrefix(pod.Health.Status, "CreateContainer")
	return trigger.Container == nil && !isStillRefused && now.After(pod.Started.Add(nextTry)) && !slices.ContainsFunc(index[pod], failedSince)
}

// givesAllReasons reports whether an event is the scheduler's count of the nodes that each reason rules
// out. Karpenter writes FailedScheduling events too, which such a count does not replace.
func givesAllReasons(o *match.Occurrence) bool {
	return strings.Contains(o.Template, " nodes are available")
}
