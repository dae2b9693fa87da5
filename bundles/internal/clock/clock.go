// Package clock works out what each file's stamps lack (the year, the zone, the
// boot time, the moment that ages count from) from the clues of all files. It
// never uses today's date or the time of a file on disk.
package clock

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
)

// A PackedFile is a file that has been read, with its time in an archive.
type PackedFile struct {
	*record.File
	// Packed is its time in the archive that held it, if one did.
	Packed time.Time
}

func (f PackedFile) has(kind record.StampKind) bool { return f.Times.Kinds&(1<<kind) != 0 }

// folder returns the path up to its last slash.
func (f PackedFile) folder() string {
	folder, _ := path.Split(f.Path)
	return folder
}

// A group is the files of one node's bundle, or all the files outside any.
type group struct {
	// bundle is empty for the loose files.
	bundle string
	files  []PackedFile
	notes  notes
}

// Set fills in the Clock of each file, and returns what it assumed. The files
// are sorted by path.
func Set(files []PackedFile) (assumptions []string) {
	assumed := notes{}
	groups := map[string]*group{}
	for _, file := range files {
		if groups[file.NodeBundle] == nil {
			groups[file.NodeBundle] = &group{bundle: file.NodeBundle, notes: assumed}
		}
		groups[file.NodeBundle].files = append(groups[file.NodeBundle].files, file)
	}
	// Loose files are of the input's node, if it has only one.
	related := func(g *group) []PackedFile {
		if g.bundle == "" && len(groups) == 2 {
			return files
		}
		return g.files
	}
	for _, g := range groups {
		g.setZones(related(g))
	}
	input := anchorOf(files)
	for _, g := range groups {
		g.setYears(input)
		g.dateUptimes()
	}
	for _, g := range groups {
		g.setBoots(related(g))
	}
	setAges(files, assumed)
	return assumed.sentences()
}

// setZones gives a file without a zone the one that most of the node's files show.
func (g *group) setZones(related []PackedFile) {
	votes := map[time.Duration]int{}
	for _, file := range related {
		if file.Times.HasOffset && file.Origin.Pod == "" {
			votes[file.Times.Offset]++
		}
	}
	var common time.Duration
	for _, offset := range slices.Sorted(maps.Keys(votes)) {
		if votes[offset] > votes[common] {
			common = offset
		}
	}
	for _, file := range g.files {
		switch {
		case file.Times.HasOffset:
			file.Clock.Offset = file.Times.Offset
		case len(votes) == 0 || file.Origin.Pod != "": // A container does not share its node's zone.
			g.noteZone(file, "times without a zone are taken as UTC")
		default:
			file.Clock.Offset = common
			if g.bundle == "" || common != 0 {
				g.noteZone(file, "times without a zone are taken as "+zoneName(common)+", as other files show")
			}
		}
	}
}

func (g *group) noteZone(file PackedFile, text string) {
	if file.has(record.Yearless) || file.has(record.Zoneless) {
		g.notes.add(file, text)
	}
}

func zoneName(offset time.Duration) string {
	if offset == 0 {
		return "UTC"
	}
	return time.Time{}.In(time.FixedZone("", int(offset.Seconds()))).Format("UTC-07:00")
}

// latest returns the latest time in the file that its clock can place so far.
func latest(file PackedFile) time.Time {
	end := file.Times.Latest
	for _, stamp := range []record.Stamp{file.Times.First, file.Times.Last} {
		end = record.LaterTime(end, file.Clock.Place(stamp).Time())
	}
	return end
}

// notes holds for each assumption the bundles and loose files that it was made for.
type notes map[string]map[string]bool

func (n notes) add(file PackedFile, text string) {
	if n[text] == nil {
		n[text] = map[string]bool{}
	}
	if file.NodeBundle == "" || file.NodeBundle == "." {
		n[text][file.Path] = true
	} else {
		n[text][file.NodeBundle] = true
	}
}

func (n notes) sentences() []string {
	var sentences []string
	for text, set := range n {
		where := slices.Min(slices.Collect(maps.Keys(set)))
		if len(set) > 1 {
			where += fmt.Sprintf(" and %d more", len(set)-1)
		}
		sentences = append(sentences, where+": "+text)
	}
	slices.Sort(sentences)
	return sentences
}
