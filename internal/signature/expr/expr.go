// Package expr runs the CEL conditions and placeholders of signatures. An
// expression is compiled when it is first needed, because most never are.
package expr

import (
	"errors"
	"slices"
	"sync"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/ext"
	"cel.dev/cel-go/interpreter"
	"cel.dev/cel-go/parser"
)

var environment = sync.OnceValues(func() (*cel.Env, error) {
	options := []cel.EnvOption{cel.OptionalTypes(), cel.CrossTypeNumericComparisons(true), ext.Strings(), ext.Lists()}
	return cel.NewEnv(slices.Concat(options, functions(), prepaidCalls())...)
})

// fastParser gives the same trees as the environment's own parser, in a tenth of the time. The Checker uses
// the other, for its messages.
var fastParser = sync.OnceValues(func() (*parser.Parser, error) {
	env, err := environment()
	if err != nil {
		return nil, err
	}
	return parser.NewParser(parser.EnablePrattParser(true), parser.EnableOptionalSyntax(true), parser.Macros(env.Macros()...))
})

func parse(source string) (*ast.AST, error) {
	p, err := fastParser()
	if err != nil {
		return nil, err
	}
	tree, issues := p.Parse(common.NewTextSource(source))
	if len(issues.GetErrors()) > 0 {
		return nil, errors.New(issues.ToDisplayString())
	}
	return tree, nil
}

// Prepare does the set-up that the first expression would otherwise wait for.
func Prepare() {
	New(`it.a == "b" && size(it.c) > 0 || !it.d`, 0).Holds(func(string) any { return nil })
}

// Vars gives the value of a variable, or nil for an unknown name.
type Vars func(name string) any

// ResolveName implements interpreter.Activation.
func (v Vars) ResolveName(name string) (any, bool) {
	value := v(name)
	return value, value != nil
}

// Parent implements interpreter.Activation.
func (Vars) Parent() interpreter.Activation { return nil }

// An Expr is one expression. It is safe for concurrent use.
type Expr struct {
	Source string
	// Line is its place in the signature's file.
	Line    int
	program func() (compiled, error)
}

type compiled struct {
	cel.Program
	metered bool
}

// New returns the expression with the given source. It is compiled on first use.
func New(source string, line int) *Expr {
	return &Expr{Source: source, Line: line, program: sync.OnceValues(func() (compiled, error) {
		env, err := environment()
		if err != nil {
			return compiled{}, err
		}
		parsed, err := parse(source)
		if err != nil {
			return compiled{}, err
		}
		resolveNames(parsed)
		options := cel.OptOptimize
		metered := canBeCostly(parsed)
		if metered {
			options |= cel.OptTrackCost
		}
		program, err := env.PlanProgram(parsed, cel.EvalOptions(options))
		return compiled{program, metered}, err
	})}
}

// resolveNames tells CEL that a.b is a field of a. It would otherwise first look for a variable "a.b",
// at every evaluation.
func resolveNames(tree *ast.AST) {
	ast.PreOrderVisit(tree.Expr(), ast.NewExprVisitor(func(e ast.Expr) {
		if e.Kind() != ast.SelectKind {
			return
		}
		if name := e.AsSelect().Operand(); name.Kind() == ast.IdentKind {
			tree.SetReference(name.ID(), ast.NewIdentReference(name.AsIdent(), nil))
		}
	}))
}

func (e *Expr) eval(vars Vars) (ref.Val, error) {
	program, err := e.program()
	if err != nil {
		return nil, err
	}
	if program.metered {
		return e.evalMetered(program.Program, vars)
	}
	value, _, err := program.Eval(vars)
	return value, err
}

// Value returns the expression's value for use as a variable. If evaluation fails, it returns a CEL
// error value, so every expression that uses the variable fails too.
func (e *Expr) Value(vars Vars) any {
	value, err := e.eval(vars)
	if err != nil {
		return types.WrapErr(err)
	}
	return value
}

// Test returns whether the expression is true, or why it has no value. A nil
// expression is true, as it stands for a condition that was left out.
func (e *Expr) Test(vars Vars) (bool, error) {
	if e == nil {
		return true, nil
	}
	value, err := e.eval(vars)
	return err == nil && value == types.True, err
}

// Holds is Test with a failure taken as false.
func (e *Expr) Holds(vars Vars) bool {
	holds, _ := e.Test(vars)
	return holds
}

// Text returns the expression's value, formatted for a report.
func (e *Expr) Text(vars Vars) (string, error) {
	value, err := e.eval(vars)
	if err != nil {
		return "", err
	}
	return format(value), nil
}
