package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const (
	subnetFull = "network.subnet-out-of-addresses"
	oomKilled  = "workload.oom-killed"

	usualSize    = 200 * mebibyte
	gatheredPods = 2500
	// longRounds is for the measurements that take many seconds.
	longRounds = 3
)

var measurements = []struct {
	name    string
	measure func(*bench) error
}{
	{"bundle", (*bench).usualBundle},
	{"gathered", (*bench).gatheredCluster},
	{"crash-loop", (*bench).crashLoop},
	{"ten-times-the-size", (*bench).tenTimesTheSize},
	{"distinct-pods", func(b *bench) error { return b.distinct("pods", func(n *node) { n.newPod().backOff() }) }},
	{"distinct-templates", func(b *bench) error { return b.distinct("templates", (*node).unknownError) }},
	{"cluster-dump", (*bench).bigDump},
	{"fleet", (*bench).fleet},
	{"paste", (*bench).shortPaste},
	{"search", (*bench).search},
	// Last, as it runs in this process, whose size a child's peak would inherit.
	{"ten-times-the-signatures", (*bench).tenTimesTheSignatures},
}

func (b *bench) usualInput() (string, error) { return b.bundle("churn", 0, churn(usualSize)) }

func gzipTest(path string) runner { return runner{name: "gzip -t", args: []string{"gzip", "-t", path}} }

func (b *bench) usualBundle() error {
	path, err := b.usualInput()
	literals, literalsErr := b.writeLiterals()
	self, selfErr := os.Executable()
	if err := errors.Join(err, literalsErr, selfErr); err != nil {
		return err
	}
	t, err := race(b.rounds, b.analyze("analyze", subnetFull, path), gzipTest(path),
		runner{name: "rg -z, library's literals", args: []string{"rg", "-z", "-a", "-c", "-F", "-f", literals, path}},
		runner{name: "inflate alone", args: []string{self, "-inflate", path}})
	if err == nil {
		judge("times gzip -t", t[0].over(t[1]), 1)
		judge("times rg -z", t[0].over(t[2]), 1)
		judge("peak MiB", t[0].peakMiB, 256)
	}
	return err
}

func (b *bench) gatheredCluster() error {
	path, err := b.gathered(gatheredPods)
	if err != nil {
		return err
	}
	t, err := race(b.rounds, b.analyze("analyze", oomKilled, path), gzipTest(path))
	if err == nil {
		judge("times gzip -t", t[0].over(t[1]), 2.5)
		judge("peak MiB", t[0].peakMiB, 200)
	}
	return err
}

// given measures a real bundle, whose root cause is not known here.
func (b *bench) given(path string) error {
	t, err := race(b.rounds, runner{name: "analyze", args: []string{b.binary, "analyze", path}}, gzipTest(path))
	if err == nil {
		fmt.Printf("  times gzip -t: %.2f\n", t[0].over(t[1]))
	}
	return err
}

func (b *bench) crashLoop() error {
	path, err := b.bundle("crash-loop", 0, crashLoop(usualSize))
	if err != nil {
		return err
	}
	t, err := race(b.rounds, b.analyze("analyze", oomKilled, path), gzipTest(path))
	if err == nil {
		judge("times gzip -t", t[0].over(t[1]), 2)
	}
	return err
}

// scaling races an input against one of a tenth of its size.
func (b *bench) scaling(cause string, peakTarget float64, input func(tenths int) (string, error)) error {
	small, smallErr := input(1)
	large, largeErr := input(10)
	if err := errors.Join(smallErr, largeErr); err != nil {
		return err
	}
	t, err := race(min(b.rounds, longRounds), b.analyze("analyze", cause, large), b.analyze("analyze a tenth", cause, small))
	if err == nil {
		judge("times a tenth", t[0].over(t[1]), 12)
		judge("peak MiB", t[0].peakMiB, peakTarget)
	}
	return err
}

func (b *bench) tenTimesTheSize() error {
	return b.scaling(subnetFull, 256, func(tenths int) (string, error) {
		if tenths == 1 {
			return b.usualInput()
		}
		return b.bundle("churn-large", 0, churn(int64(tenths)*usualSize))
	})
}

func (b *bench) distinct(what string, step story) error {
	return b.scaling(subnetFull, 512, func(tenths int) (string, error) {
		count := tenths * 100_000
		return b.bundle(fmt.Sprintf("%s-%d", what, count), 0, repeated(count, step))
	})
}

func (b *bench) bigDump() error {
	return b.scaling(oomKilled, 512, func(tenths int) (string, error) { return b.clusterDump(tenths * 2000) })
}

func (b *bench) fleet() error {
	paths := make([]string, 200)
	for i := range paths {
		var err error
		if paths[i], err = b.bundle(fmt.Sprintf("fleet-%03d", i), i, churn(10*mebibyte)); err != nil {
			return err
		}
	}
	t, err := race(min(b.rounds, longRounds), b.analyze("analyze", subnetFull, paths...))
	if err == nil {
		fmt.Printf("  cores busy: %.2f\n", t[0].cpu.Seconds()/t[0].wall.Seconds())
		judge("peak MiB", t[0].peakMiB, 512)
	}
	return err
}

func (b *bench) shortPaste() error {
	path, err := b.paste()
	if err != nil {
		return err
	}
	t, err := race(3*b.rounds, b.analyze("analyze", subnetFull, path), runner{name: "--version", args: []string{b.binary, "--version"}})
	if err == nil {
		judge("times --version", t[0].over(t[1]), 3)
	}
	return err
}

func (b *bench) search() error {
	path, err := b.usualInput()
	home, homeErr := filepath.Abs(filepath.Join(b.dir, "home"))
	if err := errors.Join(err, homeErr); err != nil {
		return err
	}
	defer os.RemoveAll(home)
	const rareWord = "InsufficientFreeAddressesInSubnet"
	later := runner{
		name: "later search", args: []string{b.binary, "search", rareWord, path},
		env: []string{"HOME=" + home, "XDG_CACHE_HOME=" + home, "LocalAppData=" + home},
		check: func(output []byte) error {
			if !strings.Contains(string(output), rareWord) {
				return errors.New("the word is not in the output")
			}
			return nil
		},
	}
	first := later
	first.name, first.before = "first search", func() error { return os.RemoveAll(home) }
	t, err := race(min(b.rounds, 5), first, later, b.analyze("analyze", subnetFull, path), runner{name: "rg -z", args: []string{"rg", "-z", "-a", "-F", rareWord, path}})
	if err == nil {
		judge("first, times analyze", t[0].over(t[2]), 10)
		judge("later, times rg -z", t[1].over(t[3]), 0.1)
	}
	return err
}
