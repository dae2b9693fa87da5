package cluster

import (
	"slices"
	"strings"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/engine/scan/notes"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/sliceutil"
)

// An Image is one image on one node.
type Image struct {
	// Architectures are those of its Linux platforms.
	Architectures []string
	PlatformQuote record.Citation
	// Pulls quotes the first pull that each file shows.
	Pulls []record.Citation
}

// unsyncedFor bounds how long after a pull a crash can still lose its files. The
// kernel writes them back within a minute unless the disk is behind or tuned.
const unsyncedFor = 10 * time.Minute

func (n *Node) image(ref string) *Image {
	ref = imageKey(ref)
	if n.images[ref] == nil {
		n.images[ref] = &Image{}
	}
	return n.images[ref]
}

// imageKey is equal for the spellings of one reference.
func imageKey(ref string) string {
	ref = strings.TrimPrefix(strings.TrimPrefix(ref, "docker.io/"), "library/")
	if name, digest, pinned := strings.Cut(ref, "@"); pinned {
		ref = repository(name) + "@" + digest
	} else if repository(ref) == ref {
		ref += ":latest"
	}
	return ref
}

// repository returns a reference without its tag.
func repository(ref string) string {
	if colon := strings.LastIndexByte(ref, ':'); colon > strings.LastIndexByte(ref, '/') {
		return ref[:colon]
	}
	return ref
}

func (w *World) addImages(files []*scan.FileSummary) {
	for _, file := range files {
		for id, ref := range file.ImageOf {
			if run := w.runByID.get(w.writerNode(file.File, ""), id); run != nil {
				run.image = ref
			}
		}
		if node := w.Locate(file.File, "", record.Subject{}).Node; node != nil {
			for _, listed := range file.Images {
				node.image(listed.Ref).addPlatforms(listed.Platforms, cite(file, listed.Quote, record.Stamp{}))
			}
		}
		for _, note := range file.Notes {
			if note.Kind != notes.Pulled {
				continue
			}
			if node := w.Locate(file.File, note.Host, note.About).Node; node != nil {
				image := node.image(note.Value)
				image.Pulls = append(image.Pulls, citeNote(file, note))
			}
		}
	}
}

func (image *Image) addPlatforms(platforms []string, quote record.Citation) {
	for _, platform := range platforms {
		if rest, isLinux := strings.CutPrefix(platform, "linux/"); isLinux {
			if arch, _, _ := strings.Cut(rest, "/"); !slices.Contains(image.Architectures, arch) {
				image.Architectures = append(image.Architectures, arch)
			}
			keepFirst(&image.PlatformQuote, quote)
		}
	}
}

// pullBeforeCrash returns a pull shortly before an unclean end, with the boot that
// followed. A later pull of the same image repairs nothing, so it does not matter.
func (n *Node) pullBeforeCrash(image *Image) (record.Citation, *Boot) {
	for i := len(n.Boots) - 1; i > 0; i-- {
		boot := n.Boots[i]
		ended := n.Boots[i-1].LastSeen
		if ended.Kind != boot.Started.Kind {
			ended = boot.Started
		}
		if !boot.AfterUnclean || ended.Kind == record.SinceBoot {
			continue
		}
		for _, pull := range image.Pulls {
			if boot.Started.After(pull.Stamp) && pull.Stamp.After(ended.Add(-unsyncedFor)) {
				return pull, boot
			}
		}
	}
	return record.Citation{}, nil
}

func (n *Node) pulledAfterCrash(image *Image) bool {
	crash := n.lastCrash().Started
	return len(image.Pulls) > 0 && sliceutil.All(image.Pulls, func(pull record.Citation) bool { return pull.Stamp.After(crash) })
}
