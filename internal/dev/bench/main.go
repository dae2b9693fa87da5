// Command bench measures nodesleuth beside gzip and ripgrep, on inputs that it
// generates from a seed. docs/measurements.md describes the method.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"

	"github.com/klauspost/compress/gzip"
)

// A bench holds the settings of one run.
type bench struct {
	binary, dir string
	seed        uint64
	rounds      int
}

func main() {
	var b bench
	flag.StringVar(&b.binary, "binary", "./nodesleuth", "the program to measure")
	flag.StringVar(&b.dir, "dir", "bin/bench", "where the generated inputs are kept, about 1.5 GB")
	flag.Uint64Var(&b.seed, "seed", 1, "the seed of the inputs")
	flag.IntVar(&b.rounds, "rounds", 7, "how often each command runs")
	only := flag.String("only", "", "a pattern for the names of the measurements to make")
	inflate := flag.String("inflate", "", "only inflate this file, as the floor to compare with")
	input := flag.String("input", "", "only measure this .tar.gz, beside gzip -t")
	profile := flag.String("profile", "", "only write a CPU profile of the analysis to this file")
	flag.Parse()

	err := makeAbsolute(&b.binary, &b.dir, input)
	switch {
	case err != nil:
	case *inflate != "":
		err = inflateOnly(*inflate)
	case *input != "":
		err = b.given(*input)
	case *profile != "":
		err = b.writeProfile(*profile)
	default:
		err = b.run(*only)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// makeAbsolute is needed because the commands run in another folder. It leaves an empty path alone.
func makeAbsolute(paths ...*string) (err error) {
	for _, path := range paths {
		if *path != "" && err == nil {
			*path, err = filepath.Abs(*path)
		}
	}
	return err
}

func (b *bench) run(only string) error {
	wanted, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	for _, m := range measurements {
		if wanted.MatchString(m.name) {
			fmt.Println(m.name)
			if err := m.measure(b); err != nil {
				return fmt.Errorf("%s: %w", m.name, err)
			}
		}
	}
	return nil
}

func inflateOnly(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	inflated, err := gzip.NewReader(file)
	if err != nil {
		return err
	}
	_, err = io.Copy(io.Discard, inflated)
	return err
}
