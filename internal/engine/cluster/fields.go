package cluster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/units"
)

// A Fact is a node, a boot, a pod, a container or a version as signatures see it.
type Fact struct {
	Place
	Fields map[string]any
	// Quotes returns the lines behind one of the kind's named quotes.
	Quotes func(name string) []record.Citation
	// Span is when it happened; it has no times for what is so now.
	Span record.Span
	// Since is when what is so now began, if that is known.
	Since record.Stamp
}

// Facts yields the facts of one of signature.JoinedKinds.
func (w *World) Facts(kind string, yield func(Fact)) {
	if kind == "version" {
		w.versions.facts(yield)
		return
	}
	for _, node := range w.Nodes {
		if kind == "node" {
			yield(Fact{Place: Place{Node: node}, Fields: node.Fields(), Quotes: node.quotes, Since: node.Health.Since})
		}
		for i, boot := range node.Boots {
			if kind == "boot" {
				fields := map[string]any{"index": len(node.Boots) - 1 - i, "ended": boot.Ended, "after_unclean": boot.AfterUnclean}
				yield(Fact{Place: Place{Node: node}, Fields: fields, Quotes: boot.quotes, Span: record.Span{First: boot.Started, Last: boot.Started}})
			}
		}
	}
	for _, pod := range w.Pods {
		place := Place{Node: pod.Node, Pod: pod}
		if kind == "pod" {
			yield(Fact{Place: place, Fields: pod.Fields(), Quotes: quotesIn(pod.Quotes), Since: pod.Health.Since})
		}
		for _, place.Container = range pod.Containers {
			if kind == "container" {
				yield(Fact{Place: place, Fields: place.Container.Fields(), Quotes: place.Container.quotes, Span: place.Container.span()})
			}
		}
	}
}

func quotesIn(quotes map[string]record.Citation) func(string) []record.Citation {
	return func(name string) []record.Citation { return []record.Citation{quotes[name]} }
}

func (n *Node) quotes(name string) []record.Citation {
	if name == "stall" && n.Stall != nil {
		return []record.Citation{n.Stall.Reached.Quote}
	}
	return []record.Citation{n.Quotes[name]}
}

func (b *Boot) quotes(name string) []record.Citation {
	if name == "unclean" {
		return b.Traces
	}
	return []record.Citation{b.StartQuote}
}

// Fields returns the node as signatures see it. A nil node is an unknown one.
func (n *Node) Fields() map[string]any {
	if n == nil {
		n = newNode()
	}
	n.fieldsOnce.Do(n.makeFields)
	return n.fields
}

func (n *Node) makeFields() {
	requests, requested, known := n.requests()
	var pods []string
	for _, pod := range n.Pods {
		if !pod.Unscheduled {
			pods = append(pods, pod.Name)
		}
	}
	uptime, fromStart := n.kubeletUptime()
	n.fields = map[string]any{
		"ready": n.State.Ready == "True" && !n.hasOutdatedObject(), "not_ready": n.State.Ready != "True" && n.State.Ready != "",
		"labels": n.State.Labels, "taints": n.State.Taints, "pods": pods,
		"allocatable": resourceFields(n.State.Allocatable), "requested": resourceFields(requested), "knows_requests": known, "images": n.State.Images,
		"top_memory": top(requests, func(r notes.Resources) float64 { return r.Memory }, units.Bytes),
		"top_cpu":    top(requests, func(r notes.Resources) float64 { return r.CPU }, func(cores float64) string { return fmt.Sprintf("%.0fm", cores*1000) }),
		"has_logs":   n.HasLogs, "logged_from_start": fromStart, "uptime": uptime, "unclean_boot": n.lastCrash().AfterUnclean,
	}
	for _, name := range strings.Fields("ip instance_id instance_type ami zone os arch kernel kubelet runtime cni") {
		n.fields[name] = n.Details[name]
	}
	n.fields["name"] = n.Name()
	n.fields["status"] = n.Health.problem()
	n.fields["stall"] = ""
	if n.Stall != nil && n.Health.State != Gone {
		n.fields["stall"] = n.Stall.Text()
	}
}

// kubeletUptime returns how long the kubelet's log runs in the latest boot, and
// whether it has the kubelet's start.
func (n *Node) kubeletUptime() (uptime time.Duration, fromStart bool) {
	booted := n.LatestBoot().Started
	from := n.KubeletLog.First
	if booted.After(from) {
		from = booted
	}
	uptime, _ = n.KubeletLog.Last.Sub(from)
	return max(uptime, 0), slices.ContainsFunc(n.KubeletStarts, func(start record.Stamp) bool {
		return !from.After(start.Add(sameBoot)) && (booted.Kind != record.NoStamp || !start.After(from.Add(recentWindow)))
	})
}

// requests lists what the node's pods request. Only describe shows that the list
// is whole: a dump may hold some of its pods alone.
func (n *Node) requests() (pods []notes.PodRequests, sum notes.Resources, whole bool) {
	if n.State.Requested != nil {
		return n.State.Pods, *n.State.Requested, true
	}
	for _, pod := range n.Pods {
		if pod.Requests != nil && !pod.Unscheduled && pod.Phase != "Succeeded" && pod.Phase != "Failed" {
			pods = append(pods, notes.PodRequests{Namespace: pod.Namespace, Name: pod.Name, Requests: *pod.Requests})
			sum = sum.Plus(*pod.Requests)
		}
	}
	return pods, sum, false
}

func resourceFields(r notes.Resources) map[string]any {
	return map[string]any{"cpu": r.CPU, "memory": r.Memory}
}

func top(pods []notes.PodRequests, amount func(notes.Resources) float64, text func(float64) string) string {
	const most = 3
	pods = slices.SortedStableFunc(slices.Values(pods), func(a, b notes.PodRequests) int { return cmp.Compare(amount(b.Requests), amount(a.Requests)) })
	var names []string
	for _, pod := range pods[:min(most, len(pods))] {
		if amount(pod.Requests) > 0 {
			names = append(names, fmt.Sprintf("%s/%s (%s)", pod.Namespace, pod.Name, text(amount(pod.Requests))))
		}
	}
	return units.List(names)
}

// Fields returns the pod as signatures see it. A nil pod is an unknown one.
func (p *Pod) Fields() map[string]any {
	if p == nil {
		p = &Pod{}
	}
	isHealthy := p.Health.State == Healthy
	return map[string]any{
		"name": p.Name, "namespace": p.Namespace, "node": p.Node.Name(), "owner_kind": p.OwnerKind, "phase": p.Phase,
		"workload": p.Workload(), "ready": isHealthy, "scheduled": !p.Unscheduled && (p.Node != nil || isHealthy),
		"deleted": p.deleted.Kind != record.NoStamp, "status": p.Health.problem(), "annotations": p.Annotations,
		"requests": resourceFields(*cmp.Or(p.Requests, &notes.Resources{})), "knows_requests": p.Requests != nil,
	}
}

// immediateExitSeconds is the longest run, in seconds, that counts as an immediate exit.
const immediateExitSeconds = 2

// Fields returns the container as signatures see it. A nil one is unknown.
func (c *Container) Fields() map[string]any {
	if c == nil {
		c = &Container{Pod: &Pod{}}
	}
	node, image, run := c.nodeImageAndRun()
	_, crash := node.pullBeforeCrash(image)
	output := cmp.Or(run.Output, &notes.Output{Lines: -1})
	return map[string]any{
		"name": c.Name, "pod": c.Pod.Name, "namespace": c.Pod.Namespace, "image": c.Image,
		"platforms": image.Architectures, "node_arch": node.Details["arch"],
		"pulled_before_crash": crash != nil, "pulled_after_crash": node.pulledAfterCrash(image),
		"restarts": c.Restarts, "failing": c.Failing, "running_well": c.RunningWell,
		"exit_code": run.ExitCode, "run_seconds": run.Seconds(), "killed_by": run.KilledBy, "oom_killed": run.KilledBy == ByOOM,
		"last_output": output.LastText, "silent": output.Lines == 0, "output_lines": output.Lines,
		"exits_at_once": run.Failed() && run.KilledBy == "" && run.Seconds() >= 0 && run.Seconds() <= immediateExitSeconds,
		"memory_limit":  c.Spec.MemoryLimit, "memory_request": c.Spec.MemoryRequest,
		"liveness_probe": c.Spec.Liveness, "readiness_probe": c.Spec.Readiness, "startup_probe": c.Spec.Startup,
		"liveness_seconds": c.Spec.LivenessSeconds,
	}
}

// nodeImageAndRun returns the container's node, image and last ended run. Each is an empty value, and
// not nil, when unknown.
func (c *Container) nodeImageAndRun() (*Node, *Image, *Run) {
	node := c.Pod.Node
	image := &Image{}
	run := c.LastEnded()
	if node == nil {
		node = &Node{}
	} else if c.Image != "" {
		image = cmp.Or(node.images[imageKey(c.Image)], image)
	}
	if run == nil && len(c.Runs) > 0 && c.Current() == nil {
		run = c.Runs[len(c.Runs)-1]
	}
	return node, image, cmp.Or(run, &Run{ExitCode: -1})
}

func (c *Container) quotes(name string) []record.Citation {
	node, image, run := c.nodeImageAndRun()
	pull, crash := node.pullBeforeCrash(image)
	if name == "crash" {
		return cmp.Or(crash, &Boot{}).Traces
	}
	if pull.Text == "" && len(image.Pulls) > 0 {
		pull = image.Pulls[0]
	}
	return []record.Citation{map[string]record.Citation{
		"exit": run.ExitQuote, "oom": run.KillQuote, "killed": run.KillQuote, "output": run.OutputQuote,
		"platform": image.PlatformQuote, "pull": pull,
		"limit": cite(c.specFile, c.Spec.LimitQuote, record.Stamp{}), "probe": cite(c.specFile, c.Spec.ProbeQuote, record.Stamp{}),
	}[name]}
}

// span covers the latest runs that failed one after the other.
func (c *Container) span() record.Span {
	var span record.Span
	for _, run := range slices.Backward(c.Runs) {
		if run.Ended && !run.Failed() && run.ExitCode >= 0 || run.KilledBy == ByReboot {
			break
		}
		if run.Failed() {
			span = span.Join(record.Span{First: run.Finished, Last: run.Finished, Count: 1})
		}
	}
	return span
}
