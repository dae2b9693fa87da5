package clock

import (
	"cmp"
	"path"
	"strings"
	"time"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/lazy"
)

// SetTaken gives each bundle the time of its collection, if its name or one of
// its files states that. The files' clocks must be set.
func SetTaken(bundles []record.Bundle, files []PackedFile) {
	byPath := map[string]*record.Bundle{}
	for i := range bundles {
		byPath[bundles[i].Path] = &bundles[i]
	}
	for _, file := range files {
		stated := record.LaterTime(file.Times.Collected, timeInEKSName(file))
		if stated.IsZero() {
			continue
		}
		for above := file.Path; ; above = path.Dir(above) {
			if bundle := byPath[above]; bundle != nil {
				bundle.Taken = record.LaterTime(bundle.Taken, stated.UTC())
			}
			if above == path.Dir(above) {
				break
			}
		}
	}
}

// Other collectors name their archives in the zone of the user's machine.
var eksName = lazy.Regexp(`eks_[^/]*_(\d{4}-\d\d-\d\d_\d{4})-UTC`)

func timeInEKSName(file PackedFile) (named time.Time) {
	if !strings.Contains(file.NodeBundle, "-UTC") {
		return named
	}
	if m := eksName().FindStringSubmatch(file.NodeBundle); m != nil {
		named, _ = time.Parse("2006-01-02_1504", m[1]) // Zero if it is no time.
	}
	return named
}

// dateUptimes finds the day of the time that uptime printed in a node's bundle:
// the one that puts it close to the end of the node's logs.
func (g *group) dateUptimes() {
	const longestCollection, longestSilence = 30 * time.Minute, 6 * time.Hour
	if g.bundle == "" {
		return
	}
	var end time.Time
	for _, file := range g.files {
		end = record.LaterTime(end, latest(file))
	}
	for _, file := range g.files {
		if file.Times.TimeOfDay.Kind == record.NoStamp || end.IsZero() {
			continue
		}
		earliest := end.Add(-longestCollection)
		printed := earliest.Truncate(day).Add(time.Duration(file.Times.TimeOfDay.Nanos) - file.Clock.Offset - day)
		for printed.Before(earliest) {
			printed = printed.Add(day)
		}
		if printed.Sub(end) <= longestSilence {
			file.Times.Collected = printed
		}
	}
}

// setAges sets the time that ages count back from: the latest in the same folder, or else in the
// bundle, or else in the input.
func setAges(files []PackedFile, assumed notes) {
	var input time.Time
	folders, bundles := map[string]time.Time{}, map[string]time.Time{}
	for _, file := range files {
		end := record.LaterTime(latest(file), file.Times.Collected)
		folder := file.folder()
		input = record.LaterTime(input, end)
		folders[folder] = record.LaterTime(folders[folder], end)
		bundles[file.NodeBundle] = record.LaterTime(bundles[file.NodeBundle], end)
	}
	for _, file := range files {
		file.Clock.Taken = cmp.Or(folders[file.folder()], bundles[file.NodeBundle], input)
		switch {
		case !file.has(record.Age):
		case file.Clock.Taken.IsZero():
			assumed.add(file, "nothing says when the command ran, so ages have no time")
		default:
			assumed.add(file, "ages are counted back from "+file.Clock.Taken.UTC().Format(time.RFC3339)+", the latest time nearby")
		}
	}
}
