package notes

import (
	"strconv"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// The functions here run on a large share of a busy node's lines, so they use no regular
// expressions. They return copies, so that the whole line can be freed.

// after returns the name or number that follows the first of keys that text has,
// without its quotes.
func after(text string, keys ...string) string {
	for _, key := range keys {
		if _, rest, found := literal.Cut(text, key); found {
			rest = strings.TrimPrefix(rest, `"`)
			if end := strings.IndexAny(rest, "\" ,}])\n"); end >= 0 {
				rest = rest[:end]
			}
			return strings.Clone(rest)
		}
	}
	return ""
}

func numberAfter(text string, keys ...string) int {
	number, _ := strconv.Atoi(after(text, keys...))
	return number
}

const (
	idLength  = 64
	uidLength = 36
)

func isHex(c byte) bool { return c >= '0' && c <= '9' || c >= 'a' && c <= 'f' }

// firstID returns the first container or sandbox id in text.
func firstID(text string) string {
	// Any run of idLength characters covers one of the places that are probed.
	for probe := idLength - 1; probe < len(text); probe += idLength {
		if !isHex(text[probe]) {
			continue
		}
		start, end := probe, probe
		for start > 0 && isHex(text[start-1]) {
			start--
		}
		for end < len(text) && isHex(text[end]) {
			end++
		}
		if end-start == idLength && !strings.HasSuffix(text[:start], "sha256:") {
			return strings.Clone(text[start:end])
		}
		probe = end - 1
	}
	return ""
}

func idAfter(text, key string) string {
	_, rest, _ := literal.Cut(text, key)
	return firstID(rest)
}

// About returns the pod and container that a line of the kubelet, the runtime or
// the kernel names in one of their usual ways.
func About(text string) record.Subject {
	about := podOf(text)
	about.Container = after(text, "containerName=", `"containerName":`, `Container" for `, "failed container=", "failed container ")
	if about.Container == "" {
		about.Container = probedContainer(text)
	}
	if about.PodUID == "" {
		about.PodUID = after(text, "podUID=", "podID=", `"podUID":`)
	}
	if about.Pod == "" {
		if _, cgroup, found := literal.Cut(text, "task_memcg="); found {
			text = cgroup
		}
		about.ContainerID = firstID(text)
		if about.PodUID == "" {
			about.PodUID = cgroupPodUID(text)
		}
	}
	return about
}

func podOf(text string) record.Subject {
	if namespace, name, found := strings.Cut(after(text, ` pod="`), "/"); found {
		return record.Subject{Namespace: namespace, Pod: name}
	}
	if _, rest, found := literal.Cut(text, "PodSandboxMetadata{"); found {
		return record.Subject{Namespace: after(rest, "Namespace:"), Pod: after(rest, "Name:"), PodUID: after(rest, "Uid:")}
	}
	if _, rest, found := literal.Cut(text, "PodSandbox for name:"); found {
		return record.Subject{Namespace: after(rest, "namespace:"), Pod: after(rest, ""), PodUID: after(rest, "uid:")}
	}
	for _, key := range [...]string{`"pod":{`, `"Pod":{`} {
		if _, rest, found := literal.Cut(text, key); found {
			return record.Subject{Namespace: after(rest, `"namespace":`), Pod: after(rest, `"name":`)}
		}
	}
	for _, key := range [...]string{"pod=", "pod ", "Pod ", "for "} {
		for rest, found := text, true; found; {
			if _, rest, found = literal.Cut(rest, key); found {
				if pod, ok := fullName(strings.TrimPrefix(rest, `"`)); ok {
					return pod
				}
			}
		}
	}
	return record.Subject{}
}

// fullName reads the kubelet's name_namespace(uid) at the start of text.
func fullName(text string) (record.Subject, bool) {
	end := strings.IndexAny(text, "( \"")
	if end < 0 || text[end] != '(' {
		return record.Subject{}, false
	}
	name, namespace, found := strings.Cut(strings.Clone(text[:end]), "_")
	return record.Subject{Namespace: namespace, Pod: name, PodUID: after(text[end:], "(")}, found && name != ""
}

// probedContainer reads "Container NAME failed liveness probe".
func probedContainer(text string) string {
	before, rest, found := strings.Cut(text, " failed ")
	if !found || !strings.HasPrefix(rest, "liveness probe") && !strings.HasPrefix(rest, "startup probe") {
		return ""
	}
	return strings.Trim(strings.Clone(before[strings.LastIndexByte(before, ' ')+1:]), `"`)
}

// cgroupPodUID reads the UID in a pod's cgroup or volume path. The systemd driver
// writes it with underscores.
func cgroupPodUID(text string) string {
	for _, key := range [...]string{"-pod", "/pod", "/pods/"} {
		if _, rest, _ := literal.Cut(text, key); len(rest) >= uidLength && isHex(rest[0]) && (rest[8] == '_' || rest[8] == '-') && rest[13] == rest[8] {
			return strings.Clone(strings.ReplaceAll(rest[:uidLength], "_", "-"))
		}
	}
	return ""
}

// Pods splits the Value of a PodsAdded or PodsRemoved note.
func Pods(list string) []record.Subject {
	var pods []record.Subject
	for item := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(`[]", `, r) }) {
		if namespace, name, found := strings.Cut(item, "/"); found {
			pods = append(pods, record.Subject{Namespace: namespace, Pod: name})
		} else if pod, ok := fullName(item); ok {
			pods = append(pods, pod)
		}
	}
	return pods
}

// IsSystemNamespace reports whether a namespace is one that, by convention, holds the
// cluster's own add-ons.
func IsSystemNamespace(name string) bool {
	return strings.HasPrefix(name, "kube-") || strings.HasPrefix(name, "openshift-") || strings.HasSuffix(name, "-system") ||
		name == "karpenter" || name == "cilium" || name == "tigera-operator"
}
