package story

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/analyzers"
	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// NameInputs changes how r cites its inputs. Standard input becomes "stdin". With hideFolders,
// each path starts at the input's own name, so that it works in the folder that holds the input.
func NameInputs(r *analyzers.Report, hideFolders bool) {
	names := map[string]string{}
	if hideFolders {
		names = shortNames(givenPaths(r))
	}
	inCommand := renamer(names)
	if slices.ContainsFunc(r.Inputs, func(in analyzers.Input) bool { return in.Path == "-" }) {
		names["-"] = "stdin"
	}
	inText := renamer(names)
	quotes := func(all []analyzers.Evidence) {
		for i := range all {
			all[i].File = inText(all[i].File)
		}
	}
	for _, findings := range [][]analyzers.Finding{r.Findings, r.Advisories} {
		for _, f := range findings {
			quotes(f.Evidence)
			for _, ruledOut := range f.RuledOut {
				quotes(ruledOut.Evidence)
			}
		}
	}
	for i := range r.Leads {
		quotes(r.Leads[i].Evidence)
		r.Leads[i].Command = inCommand(r.Leads[i].Command)
	}
	c := &r.Coverage
	for _, steps := range [][]analyzers.NextStep{r.NextSteps, c.Missing} {
		for i := range steps {
			steps[i].Why = inText(steps[i].Why)
			if strings.HasPrefix(steps[i].Command, "nodesleuth ") {
				steps[i].Command = inCommand(steps[i].Command)
			}
		}
	}
	for _, texts := range [][]string{c.Warnings, c.Assumptions} {
		for i := range texts {
			texts[i] = inText(texts[i])
		}
	}
	for i := range c.Files {
		c.Files[i].Path = inText(c.Files[i].Path)
		c.Files[i].Skipped = inText(c.Files[i].Skipped)
	}
	for i := range r.Inputs {
		r.Inputs[i].Path = inText(r.Inputs[i].Path)
	}
}

// givenPaths adds to the inputs the saved reports that could not be merged.
func givenPaths(r *analyzers.Report) []string {
	paths := distinct(r.Inputs, func(in analyzers.Input) string { return in.Path })
	for _, file := range r.Coverage.Incomplete {
		if !slices.ContainsFunc(paths, func(in string) bool { return in == "." || strings.HasPrefix(file+"/", in+"/") }) {
			paths = append(paths, file)
		}
	}
	return paths
}

// shortNames gives each path its last element, and more only where two would be the same.
func shortNames(paths []string) map[string]string {
	tail := func(p string, n int) string {
		elements := slices.DeleteFunc(strings.Split(p, "/"), func(e string) bool { return e == "" || e == ".." })
		return cmp.Or(path.Join(elements[max(0, len(elements)-n):]...), ".")
	}
	names := map[string]string{}
	for n := 1; len(names) < len(paths); n++ {
		uses := map[string]int{}
		for _, p := range paths {
			uses[tail(p, n)]++
		}
		for _, p := range paths {
			if name := tail(p, n); names[p] == "" && (uses[name] == 1 || name == tail(p, n+1)) {
				names[p] = name
			}
		}
	}
	maps.DeleteFunc(names, func(p, name string) bool { return p == name || p == "/" })
	return names
}

// renamer replaces each path where it starts a word and ends at a slash or with that word.
func renamer(names map[string]string) func(string) string {
	paths := slices.SortedFunc(maps.Keys(names), func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return func(text string) string {
		if !literal.ContainsAny(text, paths) {
			return text
		}
		var out strings.Builder
		out.Grow(len(text))
		for i := 0; i < len(text); {
			at := -1
			if i == 0 || text[i-1] <= '(' && strings.IndexByte(` "'(`, text[i-1]) >= 0 {
				at = slices.IndexFunc(paths, func(p string) bool {
					rest, found := strings.CutPrefix(text[i:], p)
					return found && (rest == "" || strings.IndexByte(`/ "':,;).`, rest[0]) >= 0)
				})
			}
			if at < 0 {
				out.WriteByte(text[i])
				i++
				continue
			}
			out.WriteString(names[paths[at]])
			i += len(paths[at])
		}
		return out.String()
	}
}
