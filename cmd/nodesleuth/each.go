package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/nodesleuth/nodesleuth/analyzers"
	"github.com/nodesleuth/nodesleuth/internal/queue"
	"github.com/nodesleuth/nodesleuth/internal/render"
	"github.com/nodesleuth/nodesleuth/internal/text/printable"
)

// runEach is analyze --each.
func (c *analyzeCommand) runEach(cmd *cobra.Command, paths []string) error {
	if c.each == "" || len(paths) > 0 || !c.output.toFile() {
		return errors.New("--each takes one folder of bundles and needs a folder to write to, as in: analyze --each inbox -o reports")
	}
	format, err := render.Named(cmp.Or(c.output.format, "html"))
	if err != nil {
		return err
	}
	if err := format.Check(c.output.options()); err != nil {
		return err
	}
	// Load the signatures first, so that a mistake in them is not reported as a failure of each
	// bundle.
	if _, err := c.library.load(); err != nil {
		return err
	}
	failed := false
	q := queue.Queue{
		Dir: c.each, OutDir: c.output.path, Format: format, Options: c.output.options(), Redact: c.redact.text,
		Analyze: func(path string) (*analyzers.Report, error) {
			report, err := c.report(cmd, []string{path})
			if err != nil {
				return nil, err
			}
			failed = failed || c.fails(report)
			return report, nil
		},
		Done: func(entry queue.Entry) {
			fmt.Fprintln(cmd.OutOrStdout(), printable.Line(entry.Bundle+": "+entry.Outcome()))
		},
	}
	index, err := q.Run(cmd.Context())
	if err != nil {
		return err
	}
	written := len(index.Bundles) - index.Unreadable()
	cmd.PrintErrf("Wrote %s and %s\n", counted(written, "report"), filepath.Join(c.output.path, "index.html"))
	switch {
	case written == 0:
		return fmt.Errorf("no bundle in %s could be analyzed", c.each)
	case failed, index.Unreadable() > 0 && slices.Contains(c.failOn, "incomplete"):
		return errCheckFailed
	}
	return nil
}
