package cluster

import (
	"maps"
	"net/netip"
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
)

// aliases groups the names that belong to one node.
type aliases struct {
	parent map[string]string
	// spellings has each name as it was written, in the order met.
	spellings []string
	// keys has the key of each spelling.
	keys map[string]string
}

// aliasKey gives one key to the spellings of one name: ip-10-0-1-5, the same with
// a domain, and 10.0.1.5. It is empty for what names no node in particular.
func aliasKey(name string) string {
	if strings.HasPrefix(name, bundlePrefix) {
		return name
	}
	name = strings.ToLower(name)
	if address, err := netip.ParseAddr(name); err == nil {
		if address.IsLoopback() || address.IsUnspecified() {
			return ""
		}
		return address.String()
	}
	short, _, _ := strings.Cut(name, ".")
	// A masked name or address can stand for any node.
	isMasked := strings.ContainsAny(name, "<*[(") || strings.Contains(name, ".x.") || strings.Contains(name, ".xx") || short == "redacted"
	if short == "localhost" || isMasked {
		return ""
	}
	if dashed, found := strings.CutPrefix(strings.TrimPrefix(short, "fargate-"), "ip-"); found {
		if address, err := netip.ParseAddr(strings.ReplaceAll(dashed, "-", ".")); err == nil {
			return address.String()
		}
	}
	return short
}

// bundlePrefix makes an alias of a single-node bundle's path.
const bundlePrefix = "\x00bundle "

func bundleAlias(path string) string {
	if path == "" {
		return ""
	}
	return bundlePrefix + path
}

// join notes that all the names, of which any may be empty, are of one node.
func (a *aliases) join(names ...string) {
	group := ""
	for _, name := range names {
		key := a.keyOf(name)
		if key == "" {
			continue
		}
		if a.keys[name] == "" {
			a.keys[name] = key
			a.spellings = append(a.spellings, name)
		}
		if a.parent[key] == "" {
			a.parent[key] = key
		}
		if root := a.root(key); group == "" {
			group = root
		} else {
			a.parent[root] = group
		}
	}
}

// keyOf is aliasKey, without the work for a spelling that has been joined.
func (a *aliases) keyOf(name string) string {
	if key, isKnown := a.keys[name]; isKnown || name == "" {
		return key
	}
	return aliasKey(name)
}

// adoptNameless joins a bundle that names no node to the input's only named one.
func (a *aliases) adoptNameless() {
	named := map[string]string{}
	for _, name := range a.spellings {
		if !strings.HasPrefix(name, bundlePrefix) {
			named[a.root(a.keys[name])] = name
		}
	}
	bundles := slices.DeleteFunc(slices.Clone(a.spellings), func(name string) bool { return !strings.HasPrefix(name, bundlePrefix) })
	if len(named) == 1 && len(bundles) == 1 {
		a.join(append(slices.Collect(maps.Values(named)), bundles...)...)
	}
}

// root returns the key that stands for the group of key, or "".
func (a *aliases) root(key string) string {
	for a.parent[key] != key && key != "" {
		if parent := a.parent[key]; parent != "" {
			a.parent[key] = a.parent[parent]
		}
		key = a.parent[key]
	}
	return key
}

// nodeNames returns each set of names that a file gives to one node. Any may be empty.
func nodeNames(file *scan.FileSummary) [][]string {
	bundle := bundleAlias(file.NodeBundle)
	sets := [][]string{{bundle, file.Origin.Node}}
	for _, writer := range file.Writers {
		if writer.Events {
			sets = append(sets, []string{writer.Host})
		} else {
			sets = append(sets, []string{bundle, writer.Host})
		}
	}
	for _, machine := range file.Machines {
		names := append([]string{machine.Details["name"], machine.Details["instance_id"], machine.Details["ip"]}, machine.Aliases...)
		if machine.Local {
			names = append(names, bundle, file.Origin.Node)
		}
		sets = append(sets, names)
	}
	for _, note := range file.Notes {
		switch note.Kind {
		case notes.Registered:
			sets = append(sets, []string{note.Value, note.Host, bundle})
		case notes.Aliased:
			sets = append(sets, []string{note.About.Node, note.Value, note.Name})
		default:
		}
	}
	for _, name := range mentionedNodes(file) {
		sets = append(sets, []string{name})
	}
	return append(sets, laterHostnames(file))
}

// laterHostnames returns the names that a machine took after its kubelet had started as
// localhost. The kubelet keeps that first name, and its static pods still end in it.
func laterHostnames(file *scan.FileSummary) (hosts []string) {
	for _, note := range file.Notes {
		pod := strings.TrimSuffix(note.About.Pod, ".localdomain")
		if strings.HasSuffix(pod, "-localhost") && !note.Event && aliasKey(note.Host) != "" && !slices.Contains(hosts, note.Host) {
			hosts = append(hosts, note.Host)
		}
	}
	return hosts
}

// mentionedNodes returns the names of the nodes that a file's pods and records are about.
func mentionedNodes(file *scan.FileSummary) []string {
	var names []string
	add := func(name string) {
		if name != "" && (len(names) == 0 || names[len(names)-1] != name) {
			names = append(names, name)
		}
	}
	for i := range file.Pods {
		add(file.Pods[i].Node)
		add(file.Pods[i].Wanted)
	}
	for _, note := range file.Notes {
		add(note.About.Node)
	}
	for _, group := range file.Groups {
		add(group.About.Node)
		add(group.Origin.Node)
		for i := range group.Matches {
			add(group.Matches[i].Subject().Node)
		}
	}
	return names
}
