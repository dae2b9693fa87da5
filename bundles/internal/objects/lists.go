package objects

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/lazy"
)

// This file decides which lists a file holds completely, since only such a list
// proves that an object does not exist.

// maxLists bounds File.Lists.
const maxLists = 1 << 16

func (r *Reader) addList(list record.List) {
	if slices.Contains(clusterKinds, list.Kind) {
		list.Namespace = ""
		list.AllNamespaces = true
	}
	// Events expire, so no list of them is complete.
	if list.Kind != "" && list.Kind != "Event" && list.Kind != unknownKind && len(r.file.Lists) < maxLists {
		r.file.Lists = append(r.file.Lists, list)
	}
}

// listOf returns the list of a kind that the command asks for.
func (c context) listOf(kind string) record.List {
	return record.List{Kind: kind, Namespace: c.namespace, AllNamespaces: c.allNamespaces}
}

// addAnswer notes that the output of the command in the context listed a kind to its end.
func (r *Reader) addAnswer(command context, kind string) {
	if !slices.Contains(command.listed, kind) {
		return
	}
	r.addList(command.listOf(kind))
	r.hasAnswers = true
	for _, list := range r.unanswered {
		r.addList(list)
	}
	r.unanswered = nil
}

// An answerBlock waits for the output of a kubectl get that lists whole kinds.
type answerBlock struct {
	reader  *Reader
	command context
}

var noResourcesPattern = lazy.Regexp(`^No resources found(?: in (\S+) namespace)?\.?$`)

func (b *answerBlock) take(text []byte, number int) bool {
	r := b.reader
	trimmed := string(bytes.TrimSpace(text))
	if trimmed == "" {
		return true
	}
	if m := noResourcesPattern().FindStringSubmatch(trimmed); m != nil {
		b.command.namespace = cmp.Or(m[1], b.command.namespace)
		for _, kind := range b.command.listed {
			r.addAnswer(b.command, kind)
		}
	} else if number > b.command.line && b.command.prompted && isPrompt(trimmed) {
		// "No resources found" goes to standard error, which a script may not have kept. So no
		// output counts as an empty list, but only if the file has other commands' output.
		for _, kind := range b.command.listed {
			list := b.command.listOf(kind)
			if r.hasAnswers {
				r.addList(list)
			} else if len(r.unanswered) < maxLists {
				r.unanswered = append(r.unanswered, list)
			}
		}
	}
	return false
}

func (*answerBlock) end() {}

// listItems sums up the items of the YAML or JSON list that is being read.
type listItems struct {
	command context
	// kinds and namespaces hold the first few that differ.
	kinds, namespaces []string
	// partial says that some item could not be read, or that the list is a selection.
	partial bool
}

func (l *listItems) add(kind string, fields map[string]any) {
	const few = 32
	// A kubelet lists only its own pods, and marks them so.
	if annotations, _ := get(fields, "metadata.annotations").(map[string]any); annotations["kubernetes.io/config.source"] == "api" {
		l.partial = true
	}
	namespace := str(fields, "metadata.namespace")
	if len(l.kinds) < few && !slices.Contains(l.kinds, kind) {
		l.kinds = append(l.kinds, kind)
	}
	if len(l.namespaces) < few && !slices.Contains(l.namespaces, namespace) {
		l.namespaces = append(l.namespaces, namespace)
	}
}

func (r *Reader) startList() { r.items = listItems{command: r.context.command()} }

var (
	wrapperPattern = lazy.FastRegexp(`\b(kind|continue|resourceVersion|selfLink)"?: *"?([^\s",{}]*)`)
	// listFolder finds the namespace in a list's address, or in the path that must-gather,
	// Sonobuoy, troubleshoot or cluster-info dump gives it.
	listFolder = lazy.FastRegexp(`(?:namespaces|resources/ns)/([^/]+)/|cluster-resources/[^/]+/([^/]+)\.json$|` +
		`([^/]+)/(?:pods|services|deployments|replicasets|daemonsets|replication-controllers)\.(?:json|yaml)$`)
)

// endList takes the text around the items of a list that was read to its end.
func (r *Reader) endList(wrapper string) {
	fields := map[string]string{}
	for {
		at := wrapperPattern().FindStringSubmatchIndex(wrapper)
		if at == nil {
			break
		}
		fields[wrapper[at[2]:at[3]]] = wrapper[at[4]:at[5]]
		wrapper = wrapper[at[1]:]
	}
	items := r.items
	kind, isTyped := strings.CutSuffix(fields["kind"], "List")
	if fields["kind"] == "" && fields["selfLink"] != "" {
		kind = kindOfResource(path.Base(fields["selfLink"]))
		isTyped = kind != ""
	}
	switch {
	case items.partial || fields["continue"] != "":
	case fields["kind"] == "List":
		// kubectl wraps any selection like this, so only its command can tell.
		for _, listed := range items.command.listed {
			r.addAnswer(items.command, listed)
		}
	case !isTyped && (fields["resourceVersion"] == "" || len(items.kinds) != 1):
	case len(items.namespaces) > 0:
		list := record.List{Kind: cmp.Or(kind, items.kinds[0]), Namespace: items.namespaces[0]}
		if len(items.namespaces) > 1 || list.Namespace == "" {
			list.Namespace = ""
			list.AllNamespaces = true
		}
		r.addList(list)
	case slices.Contains(clusterKinds, kind):
		r.addList(record.List{Kind: kind})
	default:
		if m := listFolder().FindStringSubmatch(cmp.Or(fields["selfLink"], r.file.Path)); m != nil {
			r.addList(record.List{Kind: kind, Namespace: m[1] + m[2] + m[3]})
		}
	}
}
