package clock

import (
	"path"
	"strings"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/lazy"
)

// setBoots places the kernel's stamps. Only dmesg output is known to be of the
// node's latest boot: a console capture or a crash dump may be of any.
func (g *group) setBoots(related []PackedFile) {
	boot, exact := latestBoot(related)
	dated := map[string][]PackedFile{}
	for _, file := range g.files {
		if folder := file.folder(); file.Format == "dmesg" && !file.has(record.SinceBoot) {
			dated[folder] = append(dated[folder], file)
		}
	}
	for _, file := range g.files {
		file.Clock.Boot = file.Clock.Place(file.Times.Boot).Time()
		if !file.has(record.SinceBoot) || !file.Clock.Boot.IsZero() {
			continue
		}
		if isDmesg(file) && exact && g.bundle != "" {
			file.Clock.Boot = boot
			continue
		}
		file.Clock.Boot = bootFromDatedCopy(file, dated[file.folder()])
		if !file.Clock.Boot.IsZero() {
			continue
		}
		if earlierBoot().MatchString(file.Path) {
			file.Clock.Boot = crashedBoot(file, related, boot)
			if !file.Clock.Boot.IsZero() {
				continue
			}
			file.Previous = true
		}
		if isDmesg(file) && !boot.IsZero() {
			file.Clock.Boot = boot
			g.notes.add(file, "dmesg is taken to be of the boot at "+boot.Format(time.RFC3339))
		} else {
			g.notes.add(file, "nothing says when the kernel started, so times since boot are left out")
		}
	}
}

const crashFolder = `(^|/)(pstore|kdump|var/crash)/`

var (
	crashDump = lazy.Regexp(crashFolder)
	// earlierBoot also matches the paths of rotated copies of dmesg.
	earlierBoot = lazy.Regexp(crashFolder + `|dmesg\.(\d+|old)(\.gz)?$`)
)

func isDmesg(file PackedFile) bool {
	return strings.HasPrefix(path.Base(file.Path), "dmesg") && !earlierBoot().MatchString(file.Path)
}

// latestBoot returns when the node last started. It is exact if the kernel said
// so itself, in /proc/stat.
func latestBoot(files []PackedFile) (boot time.Time, exact bool) {
	for _, file := range files {
		started := file.Clock.Place(file.Times.Boot).Time()
		if file.Component == record.Command && !started.IsZero() {
			return started, true
		}
		boot = record.LaterTime(boot, started)
	}
	for _, file := range files {
		if boot.IsZero() && file.Times.Uptime > 0 && !file.Times.Collected.IsZero() {
			boot = file.Times.Collected.Add(-file.Times.Uptime)
		}
	}
	return boot, false
}

// crashedBoot returns the start of the boot that ended in a crash dump. It prefers a boot of the
// same length in the journal's list, and otherwise counts back from the dump's file time. That time
// is ignored if it is after the running boot began, as the file is then a later copy.
func crashedBoot(dump PackedFile, related []PackedFile, running time.Time) (began time.Time) {
	// The journal loses what it had not yet written to disk.
	const slack, mostLost = time.Minute, 10 * time.Minute
	if dump.Times.Last.Kind != record.SinceBoot || !crashDump().MatchString(dump.Path) {
		return began
	}
	lasted := time.Duration(dump.Times.Last.Nanos)
	for _, file := range related {
		for _, listed := range file.Boots {
			listed = file.Clock.PlaceSpan(listed)
			start := listed.First.Time()
			if lost := lasted - listed.Length(); start.Before(running.Add(-slack)) && lost >= -slack && lost <= mostLost {
				began = record.LaterTime(began, start)
			}
		}
	}
	if began.IsZero() && dump.Packed.Year() > record.PlaceholderYear && dump.Packed.Before(running.Add(slack)) {
		return dump.Packed.UTC().Add(-lasted)
	}
	return began
}

// bootFromDatedCopy derives the boot time of raw, whose stamps count from boot, from another file that has
// the same lines with wall-clock times.
func bootFromDatedCopy(raw PackedFile, files []PackedFile) time.Time {
	first, last := raw.Times.First, raw.Times.Last
	span, ok := last.Sub(first)
	if !ok || first.Kind != record.SinceBoot {
		return time.Time{}
	}
	for _, twin := range files {
		start := twin.Clock.Place(twin.Times.First)
		twinSpan, _ := twin.Times.Last.Sub(twin.Times.First)
		same := twin.Lines == raw.Lines && (twinSpan-span).Abs() < 2*time.Second
		// A line may be logged between the two commands.
		longer := isDmesg(raw) && isDmesg(twin) && first.Nanos == 0 && twin.Lines > raw.Lines
		if start.Kind == record.Absolute && (same || longer) {
			return start.Time().Add(-time.Duration(first.Nanos))
		}
	}
	return time.Time{}
}
