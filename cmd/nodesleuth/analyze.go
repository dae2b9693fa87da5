package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/nodesleuth/nodesleuth/analyzers"
	"github.com/nodesleuth/nodesleuth/internal/saved"
	"github.com/nodesleuth/nodesleuth/internal/signature"
)

type analyzeCommand struct {
	input        inputFlags
	output       outputFlags
	library      libraryFlags
	redact       redactFlag
	each         string
	since, until timeFlag
	node         string
	failOn       []string
}

var failOnLevels = []string{"critical", "warning", "incomplete"}

func newAnalyzeCommand() *cobra.Command {
	var c analyzeCommand
	cmd := &cobra.Command{
		Use:   "analyze PATH...",
		Short: "Report the root cause in bundles, logs or a pasted ticket",
		Long: `Analyze reads archives, folders, files, or - for standard input, as one incident.
It reports the root cause, the chain down to the symptoms, the lines that show it, and the fix.
Of several nodes it says which have which cause. Saved JSON reports are merged.

Exit codes: 0 it ran, 1 --fail-on was met, 2 it could not run.`,
		Example: `  nodesleuth analyze eks_i-0123456789abcdef0.tar.gz describe-pods.txt
  journalctl -u kubelet | nodesleuth analyze -
  nodesleuth analyze bundle.tar.gz --format markdown --redact identifiers
  nodesleuth analyze bundle.tar.gz -o report.html
  nodesleuth analyze --each inbox -o reports
  nodesleuth analyze logs/ --since "2025-03-04 10:00" --fail-on critical`,
		RunE: c.run,
	}
	c.output.register(cmd)
	c.library.register(cmd)
	c.redact.register(cmd)
	c.input.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&c.node, "node", "", "report only on the node with this `NAME`, address or instance id")
	flags.StringVar(&c.each, "each", "", "analyze each entry of this `DIR` by itself, and write the reports and an index to the folder that -o names")
	flags.Var(&c.since, "since", "leave out what happened before this time (UTC unless it has a zone)")
	flags.Var(&c.until, "until", "leave out what happened after this time")
	flags.StringSliceVar(&c.failOn, "fail-on", nil,
		"exit 1 on this `CONDITION`: an active finding that is critical, or at least a warning, or an input that is incomplete (repeatable)")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("fail-on", cobra.FixedCompletions(failOnLevels, cobra.ShellCompDirectiveNoFileComp)))
	return cmd
}

func (c *analyzeCommand) run(cmd *cobra.Command, paths []string) error {
	for _, condition := range c.failOn {
		if !slices.Contains(failOnLevels, condition) {
			return fmt.Errorf("--fail-on takes critical, warning or incomplete, not %q", condition)
		}
	}
	if cmd.Flags().Changed("each") {
		return c.runEach(cmd, paths)
	}
	if err := c.output.check(paths); err != nil {
		return err
	}
	report, err := c.report(cmd, paths)
	if err != nil {
		return err
	}
	printWarnings(cmd, report.Coverage.Warnings)
	if err := c.output.write(cmd, report); err != nil {
		return err
	}
	if c.fails(report) {
		return errCheckFailed
	}
	return nil
}

// report merges the saved reports among paths with an analysis of the rest, and redacts the result.
func (c *analyzeCommand) report(cmd *cobra.Command, paths []string) (*analyzers.Report, error) {
	reports, others := saved.Split(paths)
	for _, name := range []string{"node", "since", "until", "mute", "signatures", "tag"} {
		if len(reports) > 0 && cmd.Flags().Changed(name) {
			return nil, fmt.Errorf("--%s cannot apply to %s, which is a saved report: analyze its bundle again", name, reports[0])
		}
	}
	var fresh []*analyzers.Report
	if len(reports) == 0 || len(others) > 0 {
		report, err := c.analyze(cmd, others)
		if err != nil {
			return nil, err
		}
		fresh = append(fresh, report)
	}
	if len(reports) == 0 {
		// The analysis has removed the secrets.
		if c.redact.redactor.Identifiers {
			c.redact.apply(fresh[0])
		}
		return fresh[0], nil
	}
	merged, err := saved.Merge(cmd.InOrStdin(), reports, fresh...)
	if err != nil {
		return nil, err
	}
	c.redact.apply(merged)
	return merged, nil
}

func (c *analyzeCommand) analyze(cmd *cobra.Command, paths []string) (*analyzers.Report, error) {
	bundle, done, err := c.input.open(cmd, paths, !c.since.IsZero() || !c.until.IsZero())
	if err != nil {
		return nil, err
	}
	defer done()
	library, err := c.library.load()
	if err != nil {
		return nil, err
	}
	return analyzers.Analyze(cmd.Context(), bundle, library, analyzers.Options{
		Node: c.node, Since: c.since.Time, Until: c.until.Time, KeepSecrets: c.redact.keepsSecrets(),
	})
}

// fails reports whether any condition of --fail-on is met.
func (c *analyzeCommand) fails(report *analyzers.Report) bool {
	return slices.ContainsFunc(c.failOn, func(condition string) bool {
		if condition == "incomplete" {
			return report.Verdict == analyzers.NothingRecognized || len(report.Coverage.Incomplete) > 0
		}
		return slices.ContainsFunc(slices.Concat(report.Findings, report.Advisories), func(finding analyzers.Finding) bool {
			isActive := finding.Role == analyzers.RootCause || finding.Role == analyzers.Symptom ||
				finding.Role == analyzers.Advisory && condition == "warning"
			return isActive && slices.Index(signature.Severities, finding.Severity) >= slices.Index(signature.Severities, condition)
		})
	})
}
