// Package engine runs an analysis. Each stage is a package of its own, which takes the
// results of the earlier ones: scan, capture, cluster, relation, match, status, cause and leads.
package engine

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/nodesleuth/nodesleuth/internal/engine/capture"
	"github.com/nodesleuth/nodesleuth/internal/engine/cause"
	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/engine/leads"
	"github.com/nodesleuth/nodesleuth/internal/engine/match"
	"github.com/nodesleuth/nodesleuth/internal/engine/relation"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/engine/status"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/signature/expr"
	"github.com/nodesleuth/nodesleuth/internal/text/units"
)

// Options narrow an analysis.
type Options struct {
	scan.Options
	// Node is any alias of the only node to look at.
	Node string
}

// An Engine applies one set of signatures to any number of inputs.
type Engine struct {
	set   *signature.Set
	order []*signature.Signature
	plan  *scan.Plan
}

// New returns the engine for set.
func New(set *signature.Set) *Engine {
	e := &Engine{set: set}
	var others sync.WaitGroup
	others.Go(func() {
		e.order = match.Order(set)
		expr.Prepare()
	})
	e.plan = scan.NewPlan(set.Running())
	others.Wait()
	return e
}

// A Diagnosis is all that an analysis worked out.
type Diagnosis struct {
	Summary *scan.Summary
	Sources capture.Sources
	World   *cluster.World
	// Node is the node that Options named, or nil.
	Node    *cluster.Node
	Matches *match.Result
	cause.Result
	Leads []*leads.Lead
	// Budget is charged for every expression. Check its Err after filling in texts.
	Budget *expr.Budget
}

// Run analyzes an input.
func (e *Engine) Run(ctx context.Context, input *record.Input, options Options) (*Diagnosis, error) {
	options.Budget = expr.NewBudget(ctx, e.set.MaxCost)
	summary, err := scan.Run(ctx, input, e.plan, options.Options)
	if err != nil {
		return nil, err
	}
	d := &Diagnosis{Summary: summary, Budget: options.Budget}
	d.Sources = capture.Find(summary.Summaries, summary.Bundles)
	d.Sources.NameOwners(summary.Summaries, func(pod string) string { return (&cluster.Pod{Name: pod}).Workload() })
	files := slices.DeleteFunc(slices.Clone(summary.Summaries), (*scan.FileSummary).IsSilent)
	d.World = cluster.Build(files, d.Sources)
	if options.Node != "" {
		d.Node = d.World.Node(options.Node)
		if d.Node == nil {
			return nil, unknownNode(options.Node, d.World)
		}
	}
	relations := relation.Build(files, d.World)
	d.Matches, err = match.Run(e.set, e.order, match.Input{
		Files: files, Sources: d.Sources, World: d.World, Relations: relations, Plan: e.plan,
		Node: d.Node, Since: record.At(options.Since), Budget: d.Budget,
	})
	if err != nil {
		return nil, err
	}
	instances := make([]*cause.Instance, len(d.Matches.Fired))
	for i, judged := range status.Judge(e.set, d.Matches) {
		instances[i] = &cause.Instance{Instance: d.Matches.Fired[i], Status: judged}
	}
	d.Result = cause.Decide(e.set, instances, d.World, relations, d.Node)
	d.Leads = leads.Rank(leads.Input{World: d.World, Node: d.Node, Occurrences: d.Matches.Occurrences, Instances: slices.Concat(d.Instances, d.Dropped)})
	return d, d.Budget.Err()
}

func unknownNode(name string, world *cluster.World) error {
	var known []string
	for _, node := range world.Nodes {
		if node.Name() != "" {
			known = append(known, node.Name())
		}
	}
	if len(known) == 0 {
		return fmt.Errorf("no node %q in the input, which names no node", name)
	}
	return fmt.Errorf("no node %q in the input, which has %s", name, units.List(known))
}
