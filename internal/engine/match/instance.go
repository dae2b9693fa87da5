package match

import (
	"cmp"
	"slices"

	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/sliceutil"
	"github.com/nodesleuth/nodesleuth/internal/text/fastregexp"
)

// An Instance is one signature on one subject.
type Instance struct {
	Signature *signature.Signature
	// Place goes no narrower than the signature's scope.
	cluster.Place
	// Triggers is what its observations that are not context saw.
	Triggers []Observed
	Span     record.Span

	world  *cluster.World
	per    []string
	pools  []*pool
	seen   map[*signature.Observation][]Observed
	values map[string]any
	// byVersion says that a version was among its triggers, beside symptoms.
	byVersion bool
}

// Observed returns what an observation sees for this instance, the latest first, except as
// withFullestErrorFirst says.
func (c *Instance) Observed(observation *signature.Observation) []Observed {
	seen, known := c.seen[observation]
	if !known {
		seen = c.pools[slices.Index(c.Signature.Observations, observation)].visibleTo(c)
		seen = withFullestErrorFirst(seen)
		c.seen[observation] = seen
	}
	return seen
}

// Vars gives the variables of the signature's conditions and placeholders.
func (c *Instance) Vars(name string) any {
	value, known := c.values[name]
	if !known {
		value = c.variable(name)
		c.values[name] = value
	}
	return value
}

func (c *Instance) variable(name string) any {
	switch name {
	case "node":
		return c.Subject().Node.Fields()
	case "pod":
		return c.Subject().Pod.Fields()
	case "container":
		return c.Subject().Container.Fields()
	case "object":
		if c.Signature.PerObject {
			return c.Object.Fields()
		}
	case "affected":
		_, status := c.Affected()
		return status
	}
	// A common recovery is no variable, and its name may be that of a field, as node.ready is.
	if observation := c.Signature.Observation(name); observation != nil && !observation.Common {
		return observationFields(c.Signature, observation, c.Observed(observation))
	}
	for _, named := range c.Signature.Let {
		if named.Name == name {
			return named.Value.Value(c.Vars)
		}
	}
	// A format 1 file may have given this name to something of its own.
	if name == "platform" {
		return c.Platform().Fields()
	}
	return nil
}

// Subject returns the instance's place, filled in below its scope from its latest
// trigger, so that text and commands can name an example.
func (c *Instance) Subject() cluster.Place {
	for _, trigger := range c.Triggers {
		if trigger.Pod != nil && (c.Pod == nil || c.Pod == trigger.Pod) {
			return cluster.Place{Node: cmp.Or(c.Node, trigger.Node), Pod: trigger.Pod, Container: cmp.Or(c.Container, trigger.Container), Object: c.Object}
		}
	}
	return cluster.Place{Node: cmp.Or(c.Node, c.Triggers[0].Node), Pod: c.Pod, Container: c.Container, Object: cmp.Or(c.Object, c.Triggers[0].Object)}
}

// Restrict drops the triggers that fail keep, so that the instance's text and evidence
// speak only of the rest. An observation that would be left empty stays whole.
func (c *Instance) Restrict(keep func(Observed) bool) {
	drop := func(seen Observed) bool { return !keep(seen) }
	if sliceutil.All(c.Triggers, keep) || !slices.ContainsFunc(c.Triggers, keep) {
		return
	}
	for _, observation := range c.Signature.Observations {
		if seen := c.Observed(observation); !observation.Context && slices.ContainsFunc(seen, keep) {
			c.seen[observation] = slices.DeleteFunc(slices.Clone(seen), drop)
		}
	}
	c.setTriggers(slices.DeleteFunc(c.Triggers, drop))
	clear(c.values)
}

func (c *Instance) setTriggers(triggers []Observed) {
	c.Triggers = triggers
	c.Span = record.Span{}
	for _, trigger := range triggers {
		c.Span = c.Span.Join(trigger.Whole())
	}
}

var namesAWS = fastregexp.MustCompile(`(?i)aws|amazon|\b(ec2|ecr|eks|ebs|efs|eni|iam)\b|karpenter|ipamd`)

// Platform returns the platform of the instance's node. A failure that names AWS needs advice
// on AWS, wherever the cluster runs.
func (c *Instance) Platform() cluster.Platform {
	platform := c.world.Platform(c.Subject().Node)
	latest := c.Triggers[0]
	platform.NotAWS = platform.NotAWS && !namesAWS.MatchString(latest.Component+" "+latest.First.Text)
	return platform
}

// Per returns the values of the captures by which its signature is split.
func (c *Instance) Per() []string { return c.per }

// Title fills in the signature's title. A placeholder that fails reads "unknown".
func (c *Instance) Title() string {
	title, _ := c.Signature.Wording().Title.Sentence(c.Vars)
	return title
}

// Affected returns the version that the signature's known bug is judged by.
func (c *Instance) Affected() (version, status string) {
	affects := c.Signature.Affects
	if affects == nil {
		return "", "unknown"
	}
	// The version's own expression cannot depend on the answer.
	c.values["affected"] = "unknown"
	version, _ = affects.Version.Text(c.Vars)
	status = affects.Status(version)
	c.values["affected"] = status
	return version, status
}
