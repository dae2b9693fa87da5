// Package status decides the state of each instance of a signature at capture time: ongoing,
// resolved, start-up noise or unconfirmed.
package status

import (
	"slices"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/engine/match"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/sliceutil"
	"github.com/nodesleuth/nodesleuth/internal/text/units"
)

// A State is an instance's condition at capture time.
type State string

// The states.
const (
	// Unconfirmed was seen, and nothing shows that it goes on or that it is over.
	Unconfirmed State = "unconfirmed"
	Ongoing     State = "ongoing"
	StartUp     State = "start-up noise"
	Resolved    State = "resolved"
)

// A Status is a state with its reason.
type Status struct {
	State  State
	Reason string
	// Cleared says that there is evidence of recovery, so it explains no current failure.
	Cleared bool
	// Quiet says that it stopped long before the capture. It can still be the cause of
	// damage that lasts.
	Quiet bool
	// Stopped says that the silence is much longer than the usual gap between its repeats.
	Stopped bool
	// Chosen says that someone picked it out as the problem.
	Chosen bool
	// Since is when its latest episode began, and Ended when it was resolved, if known.
	Since, Ended record.Stamp
	// Live has the triggers that are not over.
	Live []match.Observed
}

// MayBeActive reports whether it may still be happening at capture time.
func (s Status) MayBeActive() bool { return !s.Cleared && !s.Quiet }

// Judge returns the status of each instance that fired.
func Judge(set *signature.Set, matches *match.Result) []Status {
	effects, steps := indexEffects(set, matches.Fired), indexSteps(matches.Occurrences)
	return sliceutil.MapInParallel(matches.Fired, func(c *match.Instance) Status { return statusOf(c, effects, steps) })
}

func statusOf(c *match.Instance, effects effectIndex, steps stepIndex) Status {
	if when := c.Signature.Recovery.When; when != nil && !endsWithoutAnswer(c) && when.Holds(c.Vars) {
		return Status{State: Resolved, Cleared: true, Reason: "its recovery condition holds", Ended: c.Span.Last}
	}
	live, cleared := uncleared(c, effects, steps)
	if len(live) == 0 {
		return cleared
	}
	limit := quietLimit(c.Signature, live)
	loud := slices.DeleteFunc(slices.Clone(live), func(t match.Observed) bool { return t.Silence() > limit })
	if len(loud) == 0 {
		return quiet(c, live)
	}
	status := recentStatus(c, live)
	status.Live = loud
	return status
}

// quietLimit returns the silence after which it counts as over. That is longer for what
// was always rare.
func quietLimit(sig *signature.Signature, triggers []match.Observed) time.Duration {
	if sig.Recovery.QuietAfter == signature.DefaultQuietAfter {
		return max(signature.DefaultQuietAfter, 2*usualGap(triggers))
	}
	return sig.Recovery.QuietAfter
}

func quiet(c *match.Instance, triggers []match.Observed) Status {
	silence := leastSilence(triggers)
	status := Status{
		State: Resolved, Quiet: true, Stopped: true, Since: c.Span.First, Ended: c.Span.Last, Live: triggers,
		Reason: "it was not seen in the last " + units.Duration(silence) + " before the capture",
	}
	if isStartUpNoise(c, triggers) {
		status.State, status.Reason = StartUp, startUpReason
	}
	return status
}

const startUpReason = "it was seen only while its node or container started"

// recentStatus returns the status of an instance that was seen too recently to count as resolved.
func recentStatus(c *match.Instance, triggers []match.Observed) Status {
	sig := c.Signature
	rhythm := rhythmOf(sig, triggers)
	status := Status{State: Ongoing, Since: rhythm.Since, Chosen: slices.ContainsFunc(triggers, match.Observed.IsChosen)}
	switch {
	case isNormalForAStart(c, triggers):
		status.State = StartUp
		status.Cleared = true
		status.Reason = "it is normal for the first " + units.Duration(sig.Recovery.NormalFor) + " of a start"
	case sig.Private:
		status.Reason = "it is a team's own signature, and has not recovered"
	case slices.ContainsFunc(triggers, match.Observed.IsState):
		status.Reason = "an object or a state file shows it at capture time"
	case status.Chosen:
		status.Reason = "it is in an excerpt, with no later success"
	case slices.ContainsFunc(triggers, isFatalEnd):
		status.Reason = "it is the last word of a program that failed"
	case rhythm.Untimed && !slices.ContainsFunc(triggers, isFromUnprovenWriter):
		status.State = Unconfirmed
		status.Stopped = true
		status.Reason = "it has no time, and the container that wrote it runs well"
	case rhythm.Repeats() && (!rhythm.Untimed || triggers[0].Source.StandsAlone || triggers[0].IsFinalOutput()):
		status.Reason = "it repeats up to the capture"
	case sig.Recovery.QuietAfter >= lastingDamage && (sig.Scope < signature.Pod || rhythm.Event):
		status.Reason = "it does not end by going quiet, and nothing cleared it"
	case isStartUpNoise(c, triggers):
		status.State, status.Reason = StartUp, startUpReason
	case rhythm.Stopped():
		status.State = Unconfirmed
		status.Stopped = true
		status.Ended = c.Span.Last
		status.Reason = "it stopped before the capture"
	default:
		status.State = Unconfirmed
		status.Reason = "it does not repeat, and the input ends too soon to call it over"
	}
	return status
}

// lastingDamage is the least quiet_after by which a signature says that its failure is
// logged once and then lasts.
const lastingDamage = time.Hour

func isFromUnprovenWriter(t match.Observed) bool {
	writer := t.Occurrence.Container
	return !t.IsOutput() || writer == nil || !writer.RunningWell
}

func isFatalEnd(t match.Observed) bool {
	return t.IsFinalOutput() && t.Level != record.Warning && t.Level != record.Info || t.IsFatalExit()
}

func isStartUpNoise(c *match.Instance, triggers []match.Observed) bool {
	if c.Signature.Private || c.Signature.Recovery.QuietAfter >= lastingDamage {
		return false
	}
	for _, trigger := range triggers {
		if trigger.Source.Excerpt || !trigger.IsOnlyInStartUp() {
			return false
		}
	}
	return true
}

// isNormalForAStart reports whether the latest episode began with its node or kubelet, and
// has not outlasted the signature's normal_for.
func isNormalForAStart(c *match.Instance, triggers []match.Observed) bool {
	normal, node := c.Signature.Recovery.NormalFor, c.Subject().Node
	if normal == 0 || node == nil {
		return false
	}
	if node.Health.State == cluster.Starting {
		return true
	}
	episodes := match.Episodes(triggers, normal)
	if len(episodes) == 0 {
		return false
	}
	latest := episodes[len(episodes)-1]
	return latest.Length() <= normal && cluster.Place{Node: node}.InStartUp(record.Span{First: latest.Last, Last: latest.Last}, normal)
}
