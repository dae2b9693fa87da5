package cluster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
)

// An Object is anything in the cluster that is neither a node nor a pod, such as a
// Deployment, a Service or an EC2NodeClass.
type Object struct {
	notes.Ref
	Health Health
	// HasPods says that a pod of this workload is unhealthy or starting, or is shown to have recovered.
	// The report then describes the pod instead.
	HasPods bool

	// isListed says that the input has the object itself.
	isListed bool
}

// Object returns the object that ref names, which it adds if it is new. It returns nil
// for the zero Ref. An event table prints kinds in lower case, and may lack namespaces.
func (w *World) Object(ref notes.Ref) *Object {
	if ref.Name == "" {
		return nil
	}
	key := strings.ToLower(ref.Kind) + "/" + ref.Name
	for _, object := range w.objectsNamed[key] {
		if ref.Namespace == "" || object.Namespace == "" || object.Namespace == ref.Namespace {
			object.Namespace = cmp.Or(object.Namespace, ref.Namespace)
			return object
		}
	}
	object := &Object{Ref: ref, Health: Health{Reason: "the input does not show its state"}}
	w.objectsNamed[key] = append(w.objectsNamed[key], object)
	w.Objects = append(w.Objects, object)
	return object
}

func (w *World) addResources(file *scan.FileSummary) {
	// Of several copies in one file, the last one that shows a state is the present one.
	last := map[*Object]int{}
	for i, resource := range file.Resources {
		if resource.Healthy || resource.Problem != "" {
			last[w.Object(resource.Ref)] = i
		}
	}
	for i, resource := range file.Resources {
		object := w.Object(resource.Ref)
		now := w.printed(file)
		since := file.Clock.Place(resource.Since)
		object.isListed = true
		switch {
		case !resource.Healthy && resource.Problem == "", i < last[object]:
		case resource.Healthy && object.Health.State == NotKnown:
			object.Health = Health{State: Healthy, Since: now, Reason: "its status shows no problem"}
		case resource.Healthy:
		case w.sources[file.File].ListsCluster && isWithin(now, since, StartUp):
			object.Health = Health{State: Starting, Since: since, Status: resource.Problem, Reason: "it changed moments before the capture"}
		default:
			object.Health = Health{State: Unhealthy, Status: resource.Problem, Reason: "it is " + resource.Problem}
		}
	}
}

// printed returns the time at which a file's objects were captured.
func (w *World) printed(file *scan.FileSummary) record.Stamp {
	return record.Later(file.Printed(), w.sources[file.File].Time)
}

var (
	templateHash = regexp.MustCompile(`^-[bcdfghjklmnpqrstvwxz2456789]{6,10}$`)
	scheduleTime = regexp.MustCompile(`^-\d{8,10}$`)
)

// Workload returns the name without what a Deployment or a CronJob added.
func (o *Object) Workload() string {
	if strings.EqualFold(o.Kind, "ReplicaSet") {
		return without(templateHash, o.Name)
	}
	return without(scheduleTime, o.Name)
}

// without returns a name without the suffix, which starts at the name's last hyphen.
func without(suffix *regexp.Regexp, name string) string {
	if at := strings.LastIndexByte(name, '-'); at >= 0 && suffix.MatchString(name[at:]) {
		return name[:at]
	}
	return name
}

// Owner is equal for a workload's objects and its pods, and for the Service that has
// its name.
func (o *Object) Owner() string { return o.Namespace + "/" + o.Workload() }

// Owner is equal for the pods of one workload; see also Object.Owner.
func (p *Pod) Owner() string {
	return p.Namespace + "/" + without(scheduleTime, p.Workload())
}

// Fields returns the object as signatures see it. A nil object is an unknown one.
func (o *Object) Fields() map[string]any {
	if o == nil {
		o = &Object{}
	}
	return map[string]any{"kind": o.Kind, "namespace": o.Namespace, "name": o.Name, "workload": o.Workload()}
}

// HealthCoversEvents reports whether being healthy means that its Warning events are over.
// A custom resource can be Ready and still fail at what it was asked to do.
func (o *Object) HealthCoversEvents() bool {
	return slices.ContainsFunc([]string{"Deployment", "ReplicaSet", "StatefulSet", "Job", "NodeClaim"}, func(kind string) bool {
		return strings.EqualFold(kind, o.Kind)
	})
}
