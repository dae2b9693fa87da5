package notes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
)

// Objects holds what is kept of a file's objects, which is little, since a dump
// can have tens of thousands.
type Objects struct {
	// ObjectCount leaves out the facts about a host.
	ObjectCount int
	Machines    []Machine
	Pods        []Pod
	Resources   []Resource
	Rows        []Row
	Images      []Image
	// ImageOf gives the image of each container id.
	ImageOf  map[string]string
	Reboots  []Reboot
	Versions []StatedVersion
	Digests
}

// A Machine is what a Node, a NodeClaim, an EC2 instance or a host fact says.
type Machine struct {
	// Local is set for a host fact, which is about the node of its file.
	Local bool
	// Aliases are its names beyond those in Details.
	Aliases []string
	// Details has the fields of the host fact, and Quotes their lines.
	Details map[string]string
	Quotes  map[string]record.Quote
	// Node is set for a Node.
	Node *NodeState
	// Moments are the steps that it dates, and Awaited the one that a NodeClaim waits for.
	Moments []Moment
	Awaited Step
}

// NodeState is what only a Node says.
type NodeState struct {
	// Ready is the status of the Ready condition.
	Ready string
	// ReadySince is when that last changed.
	ReadySince, Created record.Stamp
	// Heartbeat is when the kubelet last reported.
	Heartbeat record.Stamp
	// Images has one name for each image that it holds.
	Images []string
	// Pressure is the first condition that is true and tells of a shortage. Fault is the
	// first by which a monitoring agent reports that the node is broken.
	Pressure, Fault string
	Labels          map[string]string
	Taints          []string
	Allocatable     Resources
	// Requested and Pods are known from describe alone.
	Requested *Resources
	Pods      []PodRequests
}

// PodRequests is a row in a Node's list of pods.
type PodRequests struct {
	Namespace, Name string
	Requests        Resources
}

// An Image is one that the runtime holds.
type Image struct {
	Ref       string
	Platforms []string
	Quote     record.Quote
}

// A Reboot is a row of the login records.
type Reboot struct {
	Index int
	Ended string
	Quote record.Quote
}

// detailedKinds are the kinds whose digest, machine or versions need more than an outline.
var detailedKinds = []string{
	"Pod", "Node", "Service", "Endpoints", "EndpointSlice", "Ingress", "ValidatingWebhookConfiguration", "MutatingWebhookConfiguration",
	"Deployment", "StatefulSet", "DaemonSet", "PersistentVolumeClaim", "PersistentVolume", "StorageClass", "ResourceQuota",
	"ServiceAccount", "NodeClaim", "EC2NodeClass", "EC2Instance",
}

// NeedsDetail reports whether Add reads more of a kind of object than its outline; see record.File.
func NeedsDetail(kind string) bool { return slices.Contains(detailedKinds, kind) }

// Add extracts the fields that later stages need from an object.
func (o *Objects) Add(object *record.Object) {
	if resource, isLive := readResource(object); isLive {
		o.Resources = append(o.Resources, resource)
	}
	if !slices.Contains(record.FactKinds, object.Kind) {
		o.ObjectCount++
		// The outline of a ConfigMap has its addresses.
		if !NeedsDetail(object.Kind) && object.Kind != "ConfigMap" {
			return
		}
		o.addDigest(object)
	}
	o.Versions = append(o.Versions, readVersions(object)...)
	fields := field{object.Fields}
	switch object.Kind {
	case "Pod":
		o.Pods = append(o.Pods, readPod(object))
	case "Node":
		o.Machines = append(o.Machines, readNode(object))
	case "container_row":
		if state := fields.at("state").text(); state == "running" || state == "exited" {
			o.Rows = append(o.Rows, readRow(object))
		}
	case "NodeClaim":
		o.Machines = append(o.Machines, readClaim(object))
	case "EC2Instance":
		o.Machines = append(o.Machines, readInstance(object))
	case "host":
		host := Machine{Local: true, Details: fields.texts(), Quotes: map[string]record.Quote{}}
		for name := range host.Details {
			host.Quotes[name] = object.Locate(name)
		}
		o.Machines = append(o.Machines, host)
	case "image":
		o.Images = append(o.Images, Image{Ref: fields.at("ref").text(), Platforms: fields.at("platforms").textList(), Quote: object.Locate("platforms")})
	case "runtime_container":
		if o.ImageOf == nil {
			o.ImageOf = map[string]string{}
		}
		o.ImageOf[fields.at("id").text()] = fields.at("image").text()
	case "reboot":
		o.Reboots = append(o.Reboots, Reboot{fields.at("index").number(), fields.at("ended").text(), object.Locate()})
	}
}

var nodeInfoFields = map[string]string{
	"os": "osImage", "arch": "architecture", "kernel": "kernelVersion", "kubelet": "kubeletVersion", "runtime": "containerRuntimeVersion",
}

func readNode(object *record.Object) Machine {
	node := field{object.Fields}
	status := node.at("status")
	labels := node.at("metadata", "labels").texts()
	state := &NodeState{
		Ready:       status.at("conditions").find("type", "Ready").at("status").text(),
		ReadySince:  status.at("conditions").find("type", "Ready").at("lastTransitionTime").stamp(),
		Created:     created(node),
		Heartbeat:   record.Later(status.at("conditions").find("type", "Ready").at("lastHeartbeatTime").stamp(), node.at("printed", "leaseRenewTime").stamp()),
		Labels:      labels,
		Fault:       reportedFault(status.at("conditions")),
		Allocatable: status.at("allocatable").resources(),
	}
	for _, image := range status.at("images").list() {
		if names := image.at("names").list(); len(names) > 0 {
			state.Images = append(state.Images, names[len(names)-1].text())
		}
	}
	for _, shortage := range [...]string{"DiskPressure", "MemoryPressure", "PIDPressure"} {
		if status.at("conditions").find("type", shortage).at("status").text() == "True" {
			state.Pressure = cmp.Or(state.Pressure, shortage)
		}
	}
	machine := Machine{
		Node:    state,
		Moments: appendMoment(conditionMoments(object, nodeConditions), NodeRegistered, object, "metadata", "creationTimestamp"),
		Details: map[string]string{
			"name":          node.at("metadata", "name").text(),
			"ip":            status.at("addresses").find("type", "InternalIP").at("address").text(),
			"instance_id":   instanceID(node.at("spec", "providerID").text()),
			"instance_type": labels["node.kubernetes.io/instance-type"],
			"zone":          labels["topology.kubernetes.io/zone"],
			"ami":           labels["eks.amazonaws.com/nodegroup-image"],
		},
		Aliases: []string{status.at("addresses").find("type", "Hostname").at("address").text()},
		Quotes:  map[string]record.Quote{"name": object.Locate()},
	}
	for name, key := range nodeInfoFields {
		if value := status.at("nodeInfo", key).text(); value != "" {
			machine.Details[name] = value
			machine.Quotes[name] = object.Locate("status", "nodeInfo", key)
		}
	}
	machine.Details["arch"] = cmp.Or(machine.Details["arch"], labels["kubernetes.io/arch"])
	for _, taint := range node.at("spec", "taints").list() {
		state.Taints = append(state.Taints, taint.at("key").text())
	}
	if status.at("allocatable").present() {
		machine.Quotes["allocatable"] = object.Locate("status", "allocatable", "memory")
	}
	if requested := node.at("printed", "requested"); requested.present() {
		state.Requested = new(requested.resources())
		machine.Quotes["requested"] = object.Locate("printed", "requested", "memory")
	}
	for _, pod := range node.at("printed", "pods").list() {
		state.Pods = append(state.Pods, PodRequests{Namespace: pod.at("namespace").text(), Name: pod.at("name").text(), Requests: pod.at("requests").resources()})
	}
	return machine
}

// faultConditions gives the status in which each condition of the EKS node monitoring agent
// and of node-problem-detector reports a broken node.
var faultConditions = map[string]string{
	"KernelReady": "False", "ContainerRuntimeReady": "False", "NetworkingReady": "False", "StorageReady": "False", "AcceleratedHardwareReady": "False",
	"KernelDeadlock": "True", "ReadonlyFilesystem": "True", "XfsShutdown": "True", "CperHardwareErrorFatal": "True",
	"KubeletUnhealthy": "True", "ContainerRuntimeUnhealthy": "True",
	"FrequentKubeletRestart": "True", "FrequentContainerdRestart": "True", "FrequentDockerRestart": "True",
}

// reportedFault returns the reason of the first condition that reports a broken node.
func reportedFault(conditions field) string {
	for _, condition := range conditions.list() {
		name := condition.at("type").text()
		if broken, known := faultConditions[name]; known && condition.at("status").text() == broken {
			return cmp.Or(condition.at("reason").text(), name)
		}
	}
	return ""
}

func readClaim(object *record.Object) Machine {
	claim := field{object.Fields}
	return Machine{
		Moments: appendMoment(conditionMoments(object, claimConditions), ClaimCreated, object, "metadata", "creationTimestamp"),
		Awaited: awaitedStep(claim),
		Aliases: []string{claim.at("metadata", "name").text()},
		Details: map[string]string{
			"name":        claim.at("status", "nodeName").text(),
			"instance_id": instanceID(claim.at("status", "providerID").text()),
			"ami":         claim.at("status", "imageID").text(),
		},
	}
}

func readInstance(object *record.Object) Machine {
	instance := field{object.Fields}
	return Machine{Moments: appendMoment(nil, Launched, object, "LaunchTime"), Details: map[string]string{
		"name":          instance.at("PrivateDnsName").text(),
		"ip":            instance.at("PrivateIpAddress").text(),
		"instance_id":   instance.at("InstanceId").text(),
		"instance_type": instance.at("InstanceType").text(),
		"ami":           instance.at("ImageId").text(),
		"zone":          instance.at("Placement", "AvailabilityZone").text(),
	}}
}

// SubjectOf returns what an object is about, or the item in it that path leads to.
func SubjectOf(object *record.Object, path []string, item any) record.Subject {
	fields := field{object.Fields}
	name := fields.at("metadata", "name").text()
	switch object.Kind {
	case "Pod":
		subject := record.Subject{Node: fields.at("spec", "nodeName").text(), Namespace: fields.at("metadata", "namespace").text(), Pod: name}
		if len(path) > 1 && slices.Contains(containerLists, path[1]) {
			subject.Container = field{item}.at("name").text()
		}
		return subject
	case "Node", "NodeClaim":
		return record.Subject{Node: name}
	case "unit":
		return record.Subject{Node: fields.at("node").text()}
	case "EC2Instance":
		return record.Subject{Node: fields.at("InstanceId").text()}
	case "CertificateSigningRequest":
		if node, isNode := strings.CutPrefix(fields.at("spec", "username").text(), "system:node:"); isNode {
			return record.Subject{Node: node}
		}
	}
	return record.Subject{}
}

var containerLists = []string{"containers", "initContainers", "containerStatuses", "initContainerStatuses"}
