package status

import (
	"cmp"

	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/engine/match"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
)

// uncleared returns the triggers whose subject has not recovered. If there are none, cleared says
// why.
func uncleared(c *match.Instance, effects effectIndex, steps stepIndex) (live []match.Observed, cleared Status) {
	successes := successesOf(c)
	cleared = Status{State: Resolved, Cleared: true}
	for _, trigger := range c.Triggers {
		reason, at := recoveryOf(c, trigger, steps)
		if success, found := firstThatClears(c, successes, trigger); found {
			reason = "a success followed it"
			at = firstAfter(success, trigger)
		} else if success, found := effects.successAfter(c.Signature, trigger); found {
			reason = "the operation that it made fail succeeded later"
			at = firstAfter(success, trigger)
		}
		if reason == "" {
			live = append(live, trigger)
		}
		cleared.Reason = cmp.Or(cleared.Reason, reason)
		cleared.Ended = record.Later(cleared.Ended, record.Later(at, trigger.Whole().Last))
	}
	return live, cleared
}

// A success is what an observation under cleared_by saw.
type success struct {
	match.Observed
	// same names what it must share with a failure to clear it.
	same []string
}

func successesOf(c *match.Instance) []success {
	var successes []success
	for _, observation := range c.Signature.Observations {
		clears := observation.Clears
		if clears == nil || len(c.Observed(observation)) == 0 || !clears.When.Holds(c.Vars) {
			continue
		}
		for _, seen := range c.Observed(observation) {
			successes = append(successes, success{seen, clears.Same})
		}
	}
	return successes
}

func firstThatClears(c *match.Instance, successes []success, trigger match.Observed) (_ match.Observed, found bool) {
	for _, s := range successes {
		if !follows(s.Observed, trigger) || !s.sharesAllWith(trigger) {
			continue
		}
		if c.Signature.Private || !isAboutAnother(c, s.Observed, trigger) && !isPartOfCrashLoop(s.Observed, trigger) {
			return s.Observed, true
		}
	}
	return match.Observed{}, false
}

// isPartOfCrashLoop reports whether the program has logged this success before and then died of the
// failure again, and the input ends too soon to show that it will not once more.
func isPartOfCrashLoop(success, trigger match.Observed) bool {
	deaths, successes := trigger.Whole(), success.Whole()
	if trigger.Event || success.State || deaths.Count < 2 || !deaths.Last.After(successes.First) || success.Silence() >= cluster.Settling {
		return false
	}
	return trigger.Trouble == scan.Fatal || trigger.Trouble == scan.Ended || trigger.Trouble == scan.Error && trigger.LastFailure().Fatal
}

// follows goes by time or, where that cannot tell, by the order of one file. A state
// that an object shows now is later than anything.
func follows(later, earlier match.Observed) bool {
	gap, known := later.Whole().Last.Sub(earlier.Whole().Last)
	switch {
	case earlier.State:
		return false
	case later.State:
		return !known || gap > -match.Recent
	case later.File != nil && later.File == earlier.File && gap == 0:
		return later.LastLine > earlier.LastLine
	case known:
		// Event times are coarse, and a pod's failure can be reported just after the success that ended it.
		return gap >= 0 || earlier.Event && earlier.Pod != nil && gap > -cluster.Settling
	}
	// A success in another file says nothing about a line with no time at all.
	return later.Whole().Last.Kind != record.NoStamp && earlier.Whole().Last.Kind != record.NoStamp
}

// firstAfter returns when a success first came after the trigger's last time.
func firstAfter(success, trigger match.Observed) (first record.Stamp) {
	for _, span := range success.Times {
		if span.First.After(trigger.Whole().Last) && (first.Kind == record.NoStamp || first.After(span.First)) {
			first = span.First
		}
	}
	return first
}

// recoveryOf says how and when the trigger's subject recovered. The reason is empty if it has not.
func recoveryOf(c *match.Instance, trigger match.Observed, steps stepIndex) (reason string, at record.Stamp) {
	sig, last := c.Signature, trigger.Whole().Last
	pod := cmp.Or(trigger.Pod, c.Pod)
	switch {
	case trigger.IsOutput():
		return recoveryOfOutput(sig, trigger.Occurrence)
	case sig.Private && (sig.Scope < signature.Pod || trigger.Pod == nil || trigger.State):
		return "", at
	case !sig.Private && trigger.StateAfter && isKubectlError(trigger):
		return "kubectl got an answer later in the same file", at
	case isOfEarlierBoot(sig, trigger):
		return "its node has rebooted since, and is Ready", trigger.Node.LatestBoot().Started
	case pod == nil:
		return recoveryOfObject(trigger)
	case !sig.Private && trigger.IsState() && trigger.File != nil && pod.GotReadyIn == trigger.File:
		return "the same file shows pod " + pod.Name + " Ready later", at
	}
	if reason, at := steps.movedOn(c, pod, trigger); reason != "" {
		return reason, at
	}
	health := pod.Health
	isDeleted := health.State == cluster.Gone || health.Status == cluster.Terminating
	if container := cmp.Or(trigger.Container, c.Container); container != nil && container.RunningWell && !isDeleted {
		health = cluster.Health{State: cluster.Healthy, Since: container.Since(), Reason: "its container " + container.Name + " runs well"}
	}
	// A wider failure can go on although one pod that it was logged for is fine or gone.
	isPodsOwn := sig.Scope >= signature.Pod || trigger.Event || trigger.State
	switch {
	case health.State == cluster.Gone && isPodsOwn && (sig.Scope >= signature.Pod || !trigger.IsChosen()):
		if last.After(health.Since.Add(cluster.CleanUp)) {
			return "", at
		}
	case health.State != cluster.Healthy || trigger.State || last.After(health.Since.Add(cluster.Settling)):
		return "", at
	case !isPodsOwn && !health.Since.After(last):
		return "", at
	}
	return "pod " + pod.Name + " is " + health.State.String() + ": " + health.Reason, health.Since
}

// isOfEarlierBoot ends even a failure that does not end by going quiet.
func isOfEarlierBoot(sig *signature.Signature, trigger match.Observed) bool {
	return !sig.Private && !sig.LeavesDamage && sig.Scope == signature.Node && !trigger.IsState() &&
		trigger.Node.RebootedWellBetween(trigger.Whole().Last, trigger.End)
}

// recoveryOfOutput is recoveryOf for a container's own output.
func recoveryOfOutput(sig *signature.Signature, s *match.Occurrence) (reason string, at record.Stamp) {
	c := s.Container
	switch {
	case c != nil && c.RunningWell && s.IsOfEarlierRun():
		return "it is from an earlier run of a container that now runs well", c.Since()
	case sig.Private || s.Pod == nil || s.IsChosen():
		return "", at
	case s.Pod.Health.State == cluster.Gone, s.Pod.Phase == "Succeeded":
		return "pod " + s.Pod.Name + " has ended: " + s.Pod.Health.Reason, at
	case c != nil && c.HasCompleted():
		return "its container " + c.Name + " has completed", at
	}
	return "", at
}

// recoveryOfObject clears an event about an object that has since become healthy or gone.
func recoveryOfObject(trigger match.Observed) (reason string, at record.Stamp) {
	object := trigger.Object
	if object != nil && object.Health.State == cluster.Gone && !trigger.Whole().Last.After(object.Health.Since.Add(cluster.CleanUp)) {
		return object.Kind + " " + object.Name + " was deleted", at
	}
	if object == nil || !trigger.Event || trigger.IsState() || object.Health.State != cluster.Healthy || !object.HealthCoversEvents() {
		return "", at
	}
	return object.Kind + " " + object.Name + " is healthy: " + object.Health.Reason, at
}
