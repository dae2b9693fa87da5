package cause

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/engine/cluster"
	"github.com/nodesleuth/nodesleuth/internal/engine/match"
	"github.com/nodesleuth/nodesleuth/internal/engine/relation"
	"github.com/nodesleuth/nodesleuth/internal/signature"
	"github.com/nodesleuth/nodesleuth/internal/text/failure"
)

// A serverFinder leads from a client's error to the server that it was calling.
type serverFinder struct {
	world     *cluster.World
	relations *relation.Graph
}

// followTargets links a client's connection error to the instances that report its server as
// broken. It applies to last-resort signatures, and to those that capture a server.
func (f serverFinder) followTargets(instances []*Instance) {
	tellsOf := map[Subject][]*Instance{}
	for _, c := range instances {
		for _, subject := range c.Breaks {
			key := Subject{Pod: subject.Pod, Object: subject.Object, Function: subject.Function}
			tellsOf[key] = append(tellsOf[key], c)
		}
	}
	for _, client := range instances {
		captures := client.Triggers[0].Match.Captures
		isFollowed := client.Signature.LastResort || captures.Get(registryCapture) != "" || captures.Get(apiServerCapture) != ""
		if !isFollowed || client.Signature.Private || !client.Status.MayBeActive() {
			continue
		}
		for _, server := range f.serversOf(client) {
			for _, c := range tellsOf[server] {
				client.addLink(Link{Cause: c, Tie: CallsServer})
			}
		}
	}
}

// callsBrokenServer reports whether it is a failed call to a broken server, whether or not the
// server's own cause is known.
func (c *Instance) callsBrokenServer() bool {
	return slices.ContainsFunc(c.Links, func(link Link) bool { return link.Tie == CallsServer && link.Weakness == "" })
}

// unanswered has the classes of error that a server causes by being down. A signature
// without a class is about connecting.
var unanswered = []string{"", "refused", "unreachable", "timed-out", "unavailable", "name-not-resolved"}

// These captures name a server that did not answer, and that may run in the cluster.
const registryCapture, apiServerCapture = "registry", "api_server"

// serversOf returns the Service that the instance's target stands for, and its pods unless
// one of them can serve. The API server can also fail as a function, with all its pods Ready.
func (f serverFinder) serversOf(client *Instance) []Subject {
	named := slices.IndexFunc(client.Triggers, func(t match.Observed) bool { return t.Match.NamesTarget() })
	captures, own := client.Triggers[max(named, 0)].Match.Captures, client.Subject().Pod
	host, port := failure.SplitAddress(cmp.Or(captures.Get(signature.TargetCapture), captures.Get(registryCapture), captures.Get(apiServerCapture)))
	if !slices.Contains(unanswered, captures.Get(signature.ClassCapture)) {
		return nil
	}
	namespace := ""
	if own != nil {
		namespace = own.Namespace
	}
	target := f.relations.Resolve(namespace, host, port)
	if host == "" && own != nil {
		target = f.relations.ServerOf(own, failure.ImageOf(captures.Get(signature.PeerCapture)))
	}
	var servers []Subject
	if target.Object != nil {
		servers = append(servers, Subject{Object: target.Object})
	}
	callsAPI := captures.Get(signature.PeerCapture) == failure.APIServer || captures.Get(apiServerCapture) != "" ||
		target.Name.Namespace == "default" && target.Name.Name == "kubernetes"
	if callsAPI {
		servers = append(servers, Subject{Function: signature.API})
	}
	pods := target.Pods
	switch {
	case client.Signature.Breaks == signature.Scheduling:
		pods = f.staticPods("kube-scheduler-")
	case host == "" && own != nil && len(pods) == 0:
		pods = f.podsRunning(failure.ImageOf(captures.Get(signature.PeerCapture)), namespace)
	case len(pods) == 0:
		pods = f.controlPlanePods(port, callsAPI)
	}
	for _, pod := range pods {
		if pod.Health.State == cluster.Healthy || own != nil && pod.Owner() == own.Owner() {
			return servers
		}
	}
	for _, pod := range pods {
		servers = append(servers, Subject{Pod: pod})
	}
	return servers
}

// podsRunning finds a server by its image, for a client that names only its kind, as JDBC does.
func (f serverFinder) podsRunning(image, namespace string) (pods []*cluster.Pod) {
	for _, pod := range f.world.Pods {
		if image != "" && pod.Namespace == namespace && pod.RunsImage(image) {
			pods = append(pods, pod)
		}
	}
	return pods
}

// controlPlanePods returns the static pods behind an address, which no selector leads to.
func (f serverFinder) controlPlanePods(port string, callsAPI bool) []*cluster.Pod {
	switch {
	case port == "2379":
		return f.staticPods("etcd-")
	case port == "6443", callsAPI:
		return f.staticPods("kube-apiserver-")
	}
	return nil
}

func (f serverFinder) staticPods(prefix string) (pods []*cluster.Pod) {
	for _, pod := range f.world.Pods {
		if strings.HasPrefix(pod.Name, prefix) && levelOfPod(pod) == ControlPlane {
			pods = append(pods, pod)
		}
	}
	return pods
}
