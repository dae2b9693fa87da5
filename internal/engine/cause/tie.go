package cause

import (
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/engine/capture"
	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/engine/match"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// A Tie is what a cause and an effect have in common.
type Tie int

// The ties, from the loosest to the closest.
const (
	NoTie Tie = iota
	// SameCluster joins a failure to what has no node: a pod that waits for one, or the cluster.
	SameCluster
	SameNode
	// SameExcerpt joins lines that someone showed together.
	SameExcerpt
	SameProgram
	// SameResource is an image, a volume, a Secret, a Service or an address that both name.
	SameResource
	// CallsServer joins a client's error to the server that it names.
	CallsServer
	SameWorkload
	SameSubject
	SameLine
)

func (t Tie) String() string {
	return [...]string{
		"they have nothing in common", "the effect has no node, and they share a cluster", "they share a node", "they were shown together",
		"the same program wrote both", "both name the same thing", "the effect is a failed call to it",
		"they share a workload", "they share a subject", "they rest on the same line",
	}[t]
}

// traits is what an instance's triggers are about, gathered once for all its links.
type traits struct {
	lines       set[*match.Occurrence]
	nodes       set[*cluster.Node]
	pods        set[*cluster.Pod]
	object      set[*cluster.Object]
	owners      set[string]
	collections set[*capture.Collection]
	// writers has the programs that logged it. The kubelet and the runtime log about every pod, so
	// they count only for lines that name no pod.
	writers set[string]
	// resources has the names that it captured, and texts a few of its lines.
	resources, texts []string
	// hasUnowned says that some trigger names no pod.
	hasUnowned bool
}

func traitsOf(c *Instance) *traits {
	const mostResources, mostTexts = 16, 4
	t := &traits{}
	for _, trigger := range c.Triggers {
		t.lines.add(trigger.Occurrence)
		t.collections.add(trigger.Source.Collection)
		t.addPlace(trigger.Place)
		t.hasUnowned = t.hasUnowned || trigger.Pod == nil
		if trigger.Component != "" && trigger.Component != record.Workload && (trigger.Pod == nil || !slices.Contains(podRunners, trigger.Component)) {
			t.writers.add(programOf(trigger.Component))
		}
		for _, captured := range trigger.Match.Captures {
			if len(t.resources) < mostResources && !slices.Contains(t.resources, captured.Value) && isResourceName(captured) {
				t.resources = append(t.resources, captured.Value)
			}
		}
		if len(t.texts) < mostTexts && trigger.First.Text != "" {
			t.texts = append(t.texts, trigger.First.Text)
		}
	}
	t.addPlace(c.Place)
	return t
}

var podRunners = []string{"kubelet", "containerd", "crio", "docker", "kernel", "systemd"}

// programOf gives one name to the parts of the VPC CNI.
func programOf(component string) string {
	if component == "ipamd" || component == "network-policy-agent" {
		return "aws-node"
	}
	return component
}

func (t *traits) addPlace(place cluster.Place) {
	if place.Node != nil {
		t.nodes.add(place.Node)
	}
	if place.Pod != nil && t.pods.add(place.Pod) {
		t.owners.add(place.Pod.Owner())
	}
	if place.Pod != nil && place.Pod.Collection != nil {
		t.collections.add(place.Pod.Collection)
	}
	if place.Object != nil && t.object.add(place.Object) {
		t.owners.add(place.Object.Owner())
	}
}

// isResourceName reports whether a captured value looks like the name of a resource, such as an image or
// an address, other than the subject itself.
func isResourceName(captured signature.Captured) bool {
	const shortest = 6
	value := captured.Value
	return len(value) >= shortest && !strings.Contains(value, " ") && strings.ContainsAny(value, "-./:") &&
		!slices.Contains([]string{"node", "namespace", "container", "place"}, captured.Name)
}

func (t *traits) namesResourceOf(other *traits) bool {
	return slices.ContainsFunc(other.resources, func(thing string) bool {
		return slices.Contains(t.resources, thing) || slices.ContainsFunc(t.texts, func(text string) bool { return literal.Contains(text, thing) })
	})
}

// runsProgramOf reports whether one of the pods is named after a program that wrote other.
func (t *traits) runsProgramOf(other *traits) bool {
	for _, writer := range other.writers.items {
		for _, pod := range t.pods.items {
			if strings.Contains(pod.Workload(), writer) {
				return true
			}
		}
	}
	return false
}

// tieOf returns the closest thing that a cause and an effect have in common.
func tieOf(cause, effect *Instance, a, b *traits) Tie {
	areApart := !a.nodes.isEmpty() && !b.nodes.isEmpty() && !a.nodes.overlaps(&b.nodes)
	areTogether := a.collections.overlaps(&b.collections)
	isWide := cause.Signature.Scope == signature.Cluster
	switch {
	case a.lines.overlaps(&b.lines):
		return SameLine
	case a.pods.overlaps(&b.pods), a.object.overlaps(&b.object):
		return SameSubject
	case isWide && a.owners.overlaps(&b.owners):
		return SameWorkload
	case (isWide || !areApart) && (a.namesResourceOf(b) || b.namesResourceOf(a)):
		return SameResource
	case areApart && (!isWide || effect.Signature.Scope != signature.Cluster):
		return NoTie
	case a.writers.overlaps(&b.writers) && (b.pods.isEmpty() || effect.Signature.Scope < signature.Pod), b.runsProgramOf(a):
		return SameProgram
	case areApart, cause.Signature.Scope >= signature.Pod && !a.pods.isEmpty() && !b.pods.isEmpty() && !isOfNodeItself(effect, b):
		return NoTie
	case areTogether && (cause.Status.Chosen || cause.Triggers[0].Source.Excerpt && !cause.Triggers[0].IsState()):
		return SameExcerpt
	case isWide && isClusterWide(effect), areTogether && cause.Signature.Scope == signature.Node && effect.Pod != nil && effect.Pod.Unscheduled:
		return SameCluster
	case a.nodes.overlaps(&b.nodes) && sharesNode(cause, effect, a):
		return SameNode
	}
	return NoTie
}

// isOfNodeItself reports whether it is a node's own symptom, whichever pods also ran into it.
func isOfNodeItself(c *Instance, t *traits) bool {
	return c.Signature.Kind == signature.Symptom && c.Signature.Scope == signature.Node && t.hasUnowned
}

// isClusterWide reports whether it is about the whole cluster, or a pod that has no node.
func isClusterWide(c *Instance) bool {
	return c.Signature.Scope == signature.Cluster || c.Pod != nil && c.Pod.Unscheduled
}

// sharesNode says whether being on one node is a tie. It is when one of the two is about
// the node itself. One container's trouble does not explain another's.
func sharesNode(cause, effect *Instance, a *traits) bool {
	switch cause.Signature.Scope {
	case signature.Node:
		return effect.Signature.Scope != signature.Container || a.hasUnowned || cause.Signature.Kind == signature.Symptom
	default:
		return effect.Signature.Scope == signature.Node
	}
}
