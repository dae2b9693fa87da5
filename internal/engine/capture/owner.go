package capture

import (
	"path"
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/template"
)

// NameOwners takes each loose log whose file is named after a pod or a workload as that
// pod's output. Only a Pod object in the input confirms such a name. workloadOf gives a
// pod's name without its generated suffix.
func (sources Sources) NameOwners(files []*scan.FileSummary, workloadOf func(pod string) string) {
	pods := podsByName{}
	var all []string
	listsCluster := false
	for _, file := range files {
		listsCluster = listsCluster || sources[file.File].ListsCluster
		for i := range file.Pods {
			pod := &file.Pods[i]
			all = append(all, pod.Pod)
			for _, name := range slices.Compact([]string{pod.Pod, workloadOf(pod.Pod)}) {
				pods[name] = append(pods[name], pod)
			}
		}
	}
	all = slices.Compact(all)
	for _, file := range files {
		if len(pods) == 0 || file.Unowned == nil || file.Origin.NamesContainer() || file.ObjectCount > 0 {
			continue
		}
		parts, isPrevious := nameParts(file.Path)
		// A file that is only called "logs" can be of no other than the input's one pod.
		if len(parts) == 0 && len(all) == 1 {
			parts = []string{all[0]}
		}
		pod, container := pods.find(parts, isPrevious || endsInTrouble(file))
		// Later stages ignore the output of a Ready pod. Leave the log unowned if someone selected
		// that pod, or if a team's own signature matched the log.
		if pod == nil || isReady(pod) && (!listsCluster || file.HasPrivateMatch) {
			continue
		}
		file.GiveTo(record.Subject{Namespace: pod.Namespace, Pod: pod.Pod, Container: container}, isPrevious)
		sources[file.File].StandsAlone = sources[file.File].StandsAlone && !listsCluster
	}
}

// nameParts splits a name such as shop_web-0_app.previous.log, and leaves out the words
// that only say what the file is.
func nameParts(file string) (parts []string, isPrevious bool) {
	for part := range strings.FieldsFuncSeq(strings.ToLower(path.Base(file)), func(r rune) bool { return r == '.' || r == '_' }) {
		words := strings.Split(part, "-")
		for len(words) > 0 && slices.Contains(fileWords, words[len(words)-1]) {
			isPrevious = isPrevious || strings.HasPrefix(words[len(words)-1], "prev")
			words = words[:len(words)-1]
		}
		if len(words) > 0 {
			parts = append(parts, strings.Join(words, "-"))
		}
	}
	return parts, isPrevious
}

// podInName returns the part of a file's name that ends as the name of a controller's pod does.
func podInName(file string) string {
	if !strings.Contains(path.Base(file), "-") {
		return ""
	}
	parts, _ := nameParts(file)
	for _, part := range parts {
		if template.HasGeneratedSuffix([]byte(part)) {
			return part
		}
	}
	return ""
}

// IsNamedAfterOtherPod reports whether two files are named after pods, and after different ones.
func (s *Source) IsNamedAfterOtherPod(other *Source) bool {
	return s.namedAfter != "" && other.namedAfter != "" && s.namedAfter != other.namedAfter
}

var fileWords = []string{"log", "logs", "txt", "out", "json", "gz", "previous", "prev", "current", "pod"}

// podsByName has each pod under its own name and under its workload's.
type podsByName map[string][]*notes.Pod

// find reads parts as [namespace] name [container]. Of a workload's pods it takes a failing
// one for the log of a failed run, and otherwise a Ready one, as kubectl logs does.
func (pods podsByName) find(parts []string, hasFailed bool) (found *notes.Pod, container string) {
	for at, name := range parts[:min(len(parts), 2)] {
		rest := strings.Join(parts[at+1:], "_")
		for _, pod := range pods[name] {
			hasContainer := slices.ContainsFunc(pod.Containers, func(c notes.Container) bool { return c.Name == rest })
			if at == 1 && parts[0] != pod.Namespace || rest != "" && !hasContainer || pod.Unscheduled {
				continue
			}
			if found != nil && found.Namespace != "" && pod.Namespace != "" && found.Namespace != pod.Namespace {
				return nil, ""
			}
			if found == nil || fit(pod, hasFailed) > fit(found, hasFailed) {
				found, container = pod, rest
			}
		}
	}
	return found, container
}

func fit(pod *notes.Pod, hasFailed bool) int {
	hasRestarted := slices.ContainsFunc(pod.Containers, func(c notes.Container) bool { return c.Restarts > 0 })
	switch {
	case hasFailed && !isReady(pod) && hasRestarted:
		return 3
	case isReady(pod):
		return 2
	case hasRestarted:
		return 1
	}
	return 0
}

func isReady(pod *notes.Pod) bool { return pod.Ready == "True" }

func endsInTrouble(file *scan.FileSummary) bool {
	const lastRecords = 3
	return slices.ContainsFunc(file.Groups, func(g *scan.MatchGroup) bool {
		return g.AfterInFile < lastRecords && g.Trouble != scan.NoTrouble && g.Trouble != scan.Warning
	})
}
