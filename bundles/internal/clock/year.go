package clock

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/lazy"
)

const day = 24 * time.Hour

// An anchor holds the evidence, by source, for when a set of logs ends.
type anchor struct {
	// named is from a collector's name for its archive, content from the files'
	// text, and packed from an archive's headers.
	named, content, packed time.Time
}

func anchorOf(files []PackedFile) anchor {
	var a anchor
	previous := ""
	for _, file := range files {
		if folder := file.folder(); folder != previous {
			a.named = record.LaterTime(a.named, timeInName(folder))
			previous = folder
		}
		a.content = record.LaterTime(a.content, latest(file))
		// Reproducible archives are dated 1970, 1980 or 2000.
		if file.Packed.Year() > record.PlaceholderYear {
			a.packed = record.LaterTime(a.packed, file.Packed)
		}
	}
	return a
}

// The names that the EKS collectors, troubleshoot, cilium and sos give have a
// date after one of datedPrefixes.
var (
	datedPrefixes = []string{"eks_", "support-bundle-", "cilium-sysdump-", "sosreport-"}
	dateInName    = lazy.Regexp(`[_-](20\d\d)-?(\d\d)-?(\d\d)(?:[-_T.]|$)`)
)

func timeInName(folder string) (date time.Time) {
	for name := range strings.SplitSeq(folder, "/") {
		if !slices.ContainsFunc(datedPrefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
			continue
		}
		if m := dateInName().FindStringSubmatch(name); m != nil {
			date, _ = time.Parse("20060102", m[1]+m[2]+m[3]) // Zero if it is no date.
		}
	}
	return date
}

func (g *group) setYears(input anchor) {
	own := anchorOf(g.files)
	folders := map[string]time.Time{}
	for _, file := range g.files {
		folder := file.folder()
		folders[folder] = record.LaterTime(folders[folder], latest(file))
	}
	for _, file := range g.files {
		near, source := nearTime(file, folders[file.folder()], own, input)
		file.Clock.Near = near.UTC()
		switch {
		case !file.has(record.Yearless):
		case near.IsZero():
			g.notes.add(file, "nothing gives the year, so times are left out")
		case source != "":
			year := near.Year()
			if last := file.Clock.Place(file.Times.Last).Time(); !last.IsZero() {
				year = last.Year()
			}
			g.notes.add(file, fmt.Sprintf("times without a year are taken to end in %d, from %s", year, source))
		}
	}
}

// nearTime returns a time near the end of the file, and its source if that is
// outside the file.
func nearTime(file PackedFile, folder time.Time, own, input anchor) (near time.Time, source string) {
	// Trust a full time that is close to the last stamp. Any other may be much older, such as a
	// pod's creation time.
	agrees := func(t time.Time) bool { return !t.IsZero() && closest(file, t).Sub(t).Abs() < 2*day }
	if self := file.Times.Latest; agrees(self) {
		return record.LaterTime(self, closest(file, self)), ""
	}
	switch {
	case !own.named.IsZero() && (file.NodeBundle != "" || !timeInName(file.Path).IsZero()):
		return own.named, "the bundle's name"
	case agrees(folder):
		near = folder
	case !own.content.IsZero():
		near = own.content
	case !input.content.IsZero():
		near = input.content
	case !input.named.IsZero():
		return input.named, "the bundle's name"
	case !own.packed.IsZero():
		return own.packed, "the archive's file times"
	default:
		return input.packed, "the archive's file times"
	}
	return record.LaterTime(near, closest(file, near)), "full dates in the input"
}

// maxLead is how long a log may run on after the latest full time in the input.
const maxLead = 120 * day

// closest places the file's last stamp in the latest year that puts it no more
// than maxLead after t. It returns t if that stamp has a year.
func closest(file PackedFile, t time.Time) time.Time {
	if file.Times.Last.Kind != record.Yearless {
		return t
	}
	local := time.Unix(0, file.Times.Last.Nanos).UTC().Add(-file.Clock.Offset)
	placed := local.AddDate(t.Year()+1-local.Year(), 0, 0)
	for placed.Sub(t) > maxLead {
		placed = placed.AddDate(-1, 0, 0)
	}
	return placed
}
