package cause

import (
	"cmp"
	"slices"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/engine/match"
	"github.com/nodesleuth/nodesleuth/internal/engine/status"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/sliceutil"
)

// A Link leads from an effect to something that its signature says can explain it.
type Link struct {
	Cause *Instance
	Tie   Tie
	// Weakness says why the link does not count. It is empty for a strong link.
	Weakness string
}

const (
	// clockSlack allows for an effect that is logged before its cause is.
	clockSlack = 5 * time.Minute
	// maxSymptomDelay is the longest delay between the end of a cause and its first symptom.
	maxSymptomDelay = 15 * time.Minute
)

type linker struct {
	traits map[*Instance]*traits
}

// link finds each instance's possible causes, and keeps the strong links as its Causes.
func link(set *signature.Set, instances []*Instance, f serverFinder) {
	l := linker{traits: map[*Instance]*traits{}}
	claimed := claimedEffects(set, instances)
	index := indexBySignature(instances)
	edges := map[*signature.Signature][]edge{}
	for _, cause := range instances {
		if cause.Signature.Kind == signature.Harmless || cause.isDormant() {
			continue
		}
		if edges[cause.Signature] == nil {
			edges[cause.Signature] = reach(set, claimed, cause.Signature)
		}
		for _, e := range edges[cause.Signature] {
			for _, effect := range index[e.to].near(cause, e.scope) {
				l.add(cause, effect, e)
			}
		}
	}
	l.addShallowCauses(instances)
	f.followTargets(instances)
	yieldGeneric(instances)
	for _, c := range instances {
		preferOwnCause(c)
	}
	connect(instances, func(link Link) bool { return link.Cause.Status.MayBeActive() })
	for _, c := range instances {
		preferActiveCause(c)
	}
	connect(instances, func(link Link) bool { return !link.Cause.Status.MayBeActive() })
}

func (l linker) traitsOf(c *Instance) *traits {
	if l.traits[c] == nil {
		l.traits[c] = traitsOf(c)
	}
	return l.traits[c]
}

// maxWeakLinks limits the weak links of an instance. They are kept only for the explain command.
const maxWeakLinks = 8

func (l linker) add(cause, effect *Instance, e edge) {
	// A cleared cause can explain only a cleared effect.
	if cause.Status.Cleared && !effect.Status.Cleared || !match.Agree(cause.Place, effect.Place, e.scope) {
		return
	}
	link := Link{Cause: cause, Tie: tieOf(cause, effect, l.traitsOf(cause), l.traitsOf(effect))}
	link.Weakness = weakness(cause, effect, e, link.Tie)
	if link.Weakness == "" || len(effect.Links) < maxWeakLinks {
		effect.Links = append(effect.Links, link)
	}
}

// weakness returns the reason why a link does not count, or "" for a strong link.
func weakness(cause, effect *Instance, e edge, tie Tie) string {
	// In format 1 an edge holds unless subject or time disagree, and teams rely on that.
	isDeclared := cause.Signature.Private || effect.Signature.Private
	switch {
	case tie == NoTie && !isDeclared:
		return tie.String()
	case cause.Span.First.After(effect.Span.Last.Add(clockSlack)) && !showsNow(effect):
		return "the cause began after the effect had ended"
	case !e.direct && !isDeclared && isMildNodeState(cause):
		return "it is only a warning about the node's state, and the symptom between them was not seen"
	case !cause.Status.MayBeActive():
		return weaknessOfEnded(cause, effect, e, tie)
	case !isDeclared && isRunnersOwnError(cause) && effect.Container != nil:
		return "it is an error of the node's own program, and names no pod"
	case !isDeclared && !e.direct && e.scope < signature.Pod && tie <= SameExcerpt && isOfUnknownProgram(cause):
		return "nothing says which program wrote it, and the symptom between them was not seen"
	case isDeclared || tie >= SameExcerpt && tie != SameSubject:
		return ""
	case tie == SameSubject && isIncidentalOutput(cause, effect):
		return "the container went on after this error"
	case tie == SameSubject:
		return ""
	case cause.Status.Since.After(effect.Status.Since.Add(clockSlack)) && cause.Span.First.After(effect.Span.First.Add(clockSlack)) && !mayBeOlder(cause):
		return "the cause began after the effect"
	case cause.Status.Stopped && effect.Status.Since.After(cause.Span.Last.Add(clockSlack)) && !cause.Signature.LeavesDamage:
		return "the effect began after the cause had stopped"
	case cause.Status.State == status.StartUp && !e.direct:
		return "the cause is start-up noise"
	}
	return ""
}

// isOfUnknownProgram reports whether it is a container's failure that names neither a pod nor a program. It
// could take down a node or the cluster only if it were a system pod's.
func isOfUnknownProgram(c *Instance) bool {
	return c.Signature.Scope == signature.Container && sliceutil.All(c.Triggers, func(t match.Observed) bool { return t.Pod == nil && t.Component == "" })
}

// isRunnersOwnError reports whether a signature for any program's errors matched one of the kubelet's or
// the runtime's that is about no pod.
func isRunnersOwnError(c *Instance) bool {
	return c.Signature.IsGeneric() && sliceutil.All(c.Triggers, func(t match.Observed) bool {
		return t.Pod == nil && !t.Event && slices.Contains(podRunners, t.Component)
	})
}

// isMildNodeState reports whether it is a warning that rests on a node's state files alone,
// such as high pressure. Nodes that are broken for other reasons show those too.
func isMildNodeState(c *Instance) bool {
	if c.Signature.Kind != signature.Cause || c.Signature.Scope != signature.Node || isSevere(c.Signature) {
		return false
	}
	for _, trigger := range c.Triggers {
		if !trigger.State || !trigger.Source.IsBundle {
			return false
		}
	}
	return true
}

// weaknessOfEnded is weakness for a cause that has ended. Such a cause explains only effects that
// began at about the same time, unless its signature declares lasting damage.
func weaknessOfEnded(cause, effect *Instance, e edge, tie Tie) string {
	if cause.Signature.LeavesDamage && effect.Signature.Kind == signature.Cause && e.direct {
		return ""
	}
	_, isTimed := effect.Span.First.Sub(cause.Span.Last)
	switch {
	case effect.Span.First.After(cause.Span.Last.Add(maxSymptomDelay)):
		return "the effect began long after the cause had ended"
	case !effect.Status.MayBeActive():
		return ""
	case !e.direct || cause.Signature.Kind != signature.Cause:
		return "it has ended, and this is not damage that it left"
	case cause.Span.First.After(effect.Span.First.Add(clockSlack)):
		return "the cause has ended, and began after the effect"
	case !isTimed && tie < SameExcerpt && !cause.Signature.Private:
		return "the cause has ended, and the effect has no time that ties them"
	case cause.Status.State == status.StartUp && tie < SameWorkload:
		return "the cause is start-up noise"
	case isIncidentalOutput(cause, effect):
		return "the container went on after this error"
	}
	return ""
}

// isIncidentalOutput reports whether the cause is only container output that did not end a run,
// while the effect is a failing container or a failed pod.
func isIncidentalOutput(cause, effect *Instance) bool {
	hasEnded := effect.Signature.Scope == signature.Container && effect.Container != nil && effect.Container.Failing ||
		effect.Pod != nil && effect.Pod.Phase == "Failed"
	if !hasEnded || cause.Signature.Private {
		return false
	}
	return sliceutil.All(cause.Triggers, func(t match.Observed) bool { return t.IsOutput() && !t.IsFinalOutput() && !t.IsChosen() })
}

// showsNow reports whether an object shows it, whatever times it has.
func showsNow(c *Instance) bool {
	return slices.ContainsFunc(c.Triggers, match.Observed.IsState)
}

// mayBeOlder reports whether it may have begun before it was first seen: it is a state, or
// its log reaches back only to the container's last start.
func mayBeOlder(c *Instance) bool {
	return slices.ContainsFunc(c.Triggers, func(t match.Observed) bool {
		return t.IsState() || t.IsFinalOutput() || !t.Event && t.File != nil && !t.Whole().First.After(t.File.Clock.Place(t.File.Times.First).Add(time.Minute))
	})
}

// addShallowCauses links each last-resort instance, such as a fatal error, to more specific causes:
// those that the same program logged at that time, and those that explain its effects.
func (l linker) addShallowCauses(instances []*Instance) {
	var causes []*Instance
	effects := map[*Instance][]*Instance{}
	for _, c := range instances {
		if c.Signature.Kind == signature.Cause && !c.Signature.LastResort && !c.isDormant() && c.Status.MayBeActive() {
			causes = append(causes, c)
		}
		for _, link := range c.Links {
			if link.Weakness == "" && link.Cause.Signature.LastResort {
				effects[link.Cause] = append(effects[link.Cause], c)
			}
		}
	}
	for _, shallow := range instances {
		if !shallow.Signature.LastResort || !shallow.Status.MayBeActive() {
			continue
		}
		for _, cause := range causes {
			if isSameRun(cause, shallow) && !l.isOfOtherWorkload(cause, shallow) {
				shallow.addLink(Link{Cause: cause, Tie: SameSubject})
			}
		}
		for _, effect := range effects[shallow] {
			for _, rival := range effect.Links {
				if rival.Weakness == "" && slices.Contains(causes, rival.Cause) && effect.Status.MayBeActive() {
					shallow.addLink(Link{Cause: rival.Cause, Tie: rival.Tie})
				}
			}
		}
	}
}

// addLink adds a link, unless the cause is already linked or the link would form a cycle.
func (c *Instance) addLink(link Link) {
	isTo := func(cause *Instance) func(Link) bool {
		return func(other Link) bool { return other.Cause == cause && other.Weakness == "" }
	}
	linked := func(from *Instance) (causes []*Instance) {
		for _, l := range from.Links {
			if l.Weakness == "" {
				causes = append(causes, l.Cause)
			}
		}
		return causes
	}
	if !slices.ContainsFunc(c.Links, isTo(link.Cause)) && !slices.Contains(closure(link.Cause, linked), c) {
		c.Links = append(c.Links, link)
	}
}

// isSameRun reports whether one program logged the cause shortly before the last-resort error.
func isSameRun(cause, shallow *Instance) bool {
	a, b := cause.Triggers[0], shallow.Triggers[0]
	if a.File == nil || b.File == nil || !match.Agree(a.Occurrence.Place, b.Occurrence.Place, signature.Container) {
		return false
	}
	isSameWriter := a.IsOutput() && a.Occurrence.Pod == b.Occurrence.Pod || a.Component == b.Component && a.Component != "" ||
		a.File == b.File && (a.Component == "" || b.Component == "")
	if !isSameWriter || a.IsChosen() || cause.Signature.Private || shallow.Signature.Private {
		return isSameWriter
	}
	if a.IsOutput() {
		return a.IsFinalOutput()
	}
	return !a.Event && a.Times.Near(b.Times, cluster.Settling/2) && (a.Level >= record.Error || a.Level == record.NoLevel)
}

// isOfOtherWorkload reports whether the two are about different workloads or objects. One writer,
// such as the kubelet or a dump of objects, speaks of many. A node's fault can strike them all.
func (l linker) isOfOtherWorkload(cause, effect *Instance) bool {
	a, b := l.traitsOf(cause).owners, l.traitsOf(effect).owners
	return cause.Signature.Scope != signature.Node && !a.isEmpty() && !b.isEmpty() && !a.overlaps(&b)
}

// preferOwnCause weakens the loose links of what has a cause of its own. A CNI pod that
// does not fit is not Pending because its node is not Ready, and a container's own fatal
// error is explained only by what its text points at.
func preferOwnCause(c *Instance) {
	isOwn := func(cause *Instance) bool {
		return cause.Signature.Kind == signature.Cause && cause.Status.MayBeActive() && (!cause.Signature.LastResort || isOwnFatalError(cause))
	}
	hasOwn := isOwnFatalError(c) && c.Signature.LastResort || c.Pod != nil && slices.ContainsFunc(c.Links, func(link Link) bool {
		return link.Weakness == "" && link.Cause.Pod == c.Pod && isOwn(link.Cause)
	})
	if !hasOwn {
		return
	}
	for i, link := range c.Links {
		isLoose := link.Tie < SameExcerpt || link.Tie == SameExcerpt && link.Cause.Signature.Kind == signature.Symptom
		if isLoose && link.Cause.Pod != c.Pod && !link.Cause.Signature.Private {
			c.Links[i].Weakness = cmp.Or(link.Weakness, "its pod has a cause of its own")
		}
	}
}

func isOwnFatalError(c *Instance) bool {
	return c.Signature.Kind == signature.Cause && c.Pod != nil && c.Triggers[0].IsFinalOutput()
}

// preferActiveCause weakens the links to causes that have ended, if an active cause also explains
// the instance.
func preferActiveCause(c *Instance) {
	if !c.Status.MayBeActive() || !slices.ContainsFunc(c.Links, func(link Link) bool { return link.Cause.Status.Quiet }) {
		return
	}
	if !slices.ContainsFunc(closure(c, causesOf)[1:], func(above *Instance) bool { return above.Signature.Kind == signature.Cause }) {
		return
	}
	for i, link := range c.Links {
		if link.Cause.Status.Quiet {
			c.Links[i].Weakness = cmp.Or(link.Weakness, "a cause that has not ended explains it")
		}
	}
}

func connect(instances []*Instance, wanted func(Link) bool) {
	for _, effect := range instances {
		for _, link := range effect.Links {
			if link.Weakness == "" && wanted(link) {
				effect.Causes = append(effect.Causes, link.Cause)
				link.Cause.Effects = append(link.Cause.Effects, effect)
			}
		}
	}
}
