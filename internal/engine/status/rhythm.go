package status

import (
	"slices"
	"strings"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/engine/match"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
)

// A Rhythm describes the latest episode of something, and the silence after it.
type Rhythm struct {
	Since   record.Stamp
	Count   int
	Length  time.Duration
	Silence time.Duration
	// Pods counts the pods that it was seen for.
	Pods int
	// Event says that it is a Kubernetes event, whose repeats are reported late.
	Event bool
	// BackOff is how long its last line says that the next try waits. That grows with each failure.
	BackOff time.Duration
	// Untimed says that it has no times. Among then counts its writer's records from
	// its first to its last, and After those that follow.
	Untimed      bool
	Among, After int
}

const (
	// episodeGap is longer than a crash loop's back-off, so that a loop is one episode.
	episodeGap = 6 * time.Minute
	// A burst of fewer repeats, or over a shorter time, is one incident and no pattern.
	fewestRepeats = 3
	shortestRun   = 15 * time.Second
	// manyRepeats make a pattern even where its length cannot be told.
	manyRepeats = 10
	// missedRepeats is how many expected repeats must be missing before it counts as stopped.
	missedRepeats = 3
)

// Repeats reports whether it keeps coming up to the capture.
func (r Rhythm) Repeats() bool {
	// The log may begin after the earlier tries, and the next is not due yet.
	if r.BackOff >= shortestRun && r.Silence <= r.BackOff {
		return true
	}
	// Pod after pod fails, and the capture came too soon to show for how long. In whole seconds, both can be zero.
	isCutOff := r.Pods >= manyRepeats && r.Silence <= r.Length
	isPattern := r.Length >= shortestRun || isCutOff || r.Untimed && (r.Among > 2*r.Count || r.Count >= manyRepeats)
	return r.Count >= fewestRepeats && isPattern && !r.Stopped()
}

// Stopped reports whether the silence is much longer than the usual gap between repeats.
func (r Rhythm) Stopped() bool {
	gaps := max(r.Count-1, 1)
	if r.Untimed {
		const fewRecords = 10
		return r.After > max(fewRecords, missedRepeats*r.Among/gaps)
	}
	timeout := time.Minute
	if r.Event && r.Count >= fewestRepeats {
		timeout = match.Recent
	}
	return r.Silence > max(timeout, r.BackOff, missedRepeats*r.Length/time.Duration(gaps))
}

// RhythmOf describes the latest episode of triggers, in which no pause is longer than gap.
func RhythmOf(triggers []match.Observed, gap time.Duration) Rhythm {
	episodes := match.Episodes(triggers, gap)
	if len(episodes) == 0 {
		rhythm := Rhythm{Untimed: true, After: triggers[0].After}
		for _, t := range triggers {
			rhythm.Count += t.Whole().Count
			rhythm.Among = max(rhythm.Among, t.Among)
			rhythm.After = min(rhythm.After, t.After)
		}
		return rhythm
	}
	latest := episodes[len(episodes)-1]
	timed := slices.DeleteFunc(slices.Clone(triggers), func(t match.Observed) bool { return t.Whole().Last.Kind != latest.Last.Kind })
	pods := map[*cluster.Pod]bool{}
	var backOff time.Duration
	for _, t := range timed {
		if t.Pod != nil && !latest.First.After(t.Whole().Last) {
			pods[t.Pod] = true
			backOff = max(backOff, backOffIn(t.Last.Text))
		}
	}
	return Rhythm{
		Since: latest.First, Count: latest.Count, Length: latest.Length(), Silence: leastSilence(timed), Pods: len(pods), BackOff: backOff,
		Event: slices.ContainsFunc(timed, func(t match.Observed) bool { return t.Event }),
	}
}

// backOffIn returns the wait that the kubelet announces after a volume operation has failed, or zero.
func backOffIn(line string) time.Duration {
	_, rest, _ := strings.Cut(line, "(durationBeforeRetry ")
	text, _, _ := strings.Cut(rest, ")")
	wait, _ := time.ParseDuration(text)
	return wait
}

// rhythmOf uses a signature's long quiet_after as the episode gap, because it indicates slow
// retries.
func rhythmOf(sig *signature.Signature, triggers []match.Observed) Rhythm {
	if after := sig.Recovery.QuietAfter; after > signature.DefaultQuietAfter && after < lastingDamage {
		return RhythmOf(triggers, after)
	}
	return RhythmOf(triggers, episodeGap)
}

func leastSilence(triggers []match.Observed) time.Duration {
	least := triggers[0].Silence()
	for _, trigger := range triggers[1:] {
		least = min(least, trigger.Silence())
	}
	return least
}

// usualGap returns the median silence of what came back at least three times.
func usualGap(triggers []match.Observed) time.Duration {
	episodes := match.Episodes(triggers, time.Minute)
	if len(episodes) <= fewestRepeats {
		return 0
	}
	gaps := make([]time.Duration, len(episodes)-1)
	for i := range gaps {
		gaps[i], _ = episodes[i].Gap(episodes[i+1])
	}
	slices.Sort(gaps)
	return gaps[len(gaps)/2]
}
