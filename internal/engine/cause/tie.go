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
	lines       map[*match.Occurrence]bool
	nodes       map[*cluster.Node]bool
	pods        map[*cluster.Pod]bool
	object      map[*cluster.Object]bool
	owners      map[string]bool
	collections map[*capture.Collection]bool
	// writers has the programs that logged it. The kubelet and the runtime log about every pod, so
	// they count only for lines that name no pod.
	writers map[string]bool
	// resources has the names that it captured, and texts a few of its lines.
	resources, texts []string
	// hasUnowned says that some trigger names no pod.
	hasUnowned bool
}

func traitsOf(c *Instance) *traits {
	const mostResources, mostTexts = 16, 4
	t := &traits{
		lines: map[*match.Occurrence]bool{}, nodes: map[*cluster.Node]bool{}, pods: map[*cluster.Pod]bool{},
		object: map[*cluster.Object]bool{}, owners: map[string]bool{}, writers: map[string]bool{},
		collections: map[*capture.Collection]bool{},
	}
	for _, trigger := range c.Triggers {
		t.lines[trigger.Occurrence] = true
		t.collections[trigger.Source.Collection] = true
		t.addPlace(trigger.Place)
		t.hasUnowned = t.hasUnowned || trigger.Pod == nil
		if trigger.Component != "" && trigger.Component != record.Workload && (trigger.Pod == nil || !slices.Contains(podRunners, trigger.Component)) {
			t.writers[programOf(trigger.Component)] = true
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
		t.nodes[place.Node] = true
	}
	if place.Pod != nil && !t.pods[place.Pod] {
		t.pods[place.Pod], t.owners[place.Pod.Owner()] = true, true
	}
	if place.Pod != nil && place.Pod.Collection != nil {
		t.collections[place.Pod.Collection] = true
	}
	if place.Object != nil && !t.object[place.Object] {
		t.object[place.Object], t.owners[place.Object.Owner()] = true, true
	}
}

// isResourceName reports whether a captured value looks like the name of a resource, such as an image or
// an address, other than the subject itself.
func isResourceName(captured signature.Captured) bool {
	const shortest = 6
	value := captured.Value
	return len(value) >= shortest && strings.ContainsAny(value, "-./:") && !strings.Contains(value, " ") &&
		!slices.Contains([]string{"node", "namespace", "container", "place"}, captured.Name)
}

func overlap[T comparable](a, b map[T]bool) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	for key := range a {
		if b[key] {
			return true
		}
	}
	return false
}

func (t *traits) namesResourceOf(other *traits) bool {
	return slices.ContainsFunc(other.resources, func(thing string) bool {
		return slices.Contains(t.resources, thing) || slices.ContainsFunc(t.texts, func(text string) bool { return literal.Contains(text, thing) })
	})
}

// runsProgramOf reports whether one of the pods is named after a program that wrote other.
func (t *traits) runsProgramOf(other *traits) bool {
	for writer := range other.writers {
		for pod := range t.pods {
			if strings.Contains(pod.Workload(), writer) {
				return true
			}
		}
	}
	return false
}

// tieOf returns the closest thing that a cause and an effect have in common.
func tieOf(cause, effect *Instance, a, b *traits) Tie {
	areApart := len(a.nodes) > 0 && len(b.nodes) > 0 && !overlap(a.nodes, b.nodes)
	areTogether := overlap(a.collections, b.collections)
	isWide := cause.Signature.Scope == signature.Cluster
	switch {
	case overlap(a.lines, b.lines):
		return SameLine
	case overlap(a.pods, b.pods), overlap(a.object, b.object):
		return SameSubject
	case isWide && overlap(a.owners, b.owners):
		return SameWorkload
	case (isWide || !areApart) && (a.namesResourceOf(b) || b.namesResourceOf(a)):
		return SameResource
	case areApart && (!isWide || effect.Signature.Scope != signature.Cluster):
		return NoTie
	case overlap(a.writers, b.writers) && (len(b.pods) == 0 || effect.Signature.Scope < signature.Pod), b.runsProgramOf(a):
		return SameProgram
	case areApart, cause.Signature.Scope >= signature.Pod && len(a.pods) > 0 && len(b.pods) > 0 && !isOfNodeItself(effect, b):
		return NoTie
	case areTogether && (cause.Status.Chosen || cause.Triggers[0].Source.Excerpt && !cause.Triggers[0].IsState()):
		return SameExcerpt
	case isWide && isClusterWide(effect), areTogether && cause.Signature.Scope == signature.Node && effect.Pod != nil && effect.Pod.Unscheduled:
		return SameCluster
	case overlap(a.nodes, b.nodes) && sharesNode(cause, effect, a):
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
