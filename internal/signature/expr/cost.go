package expr

import (
	"context"
	"slices"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/cost"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
	"cel.dev/cel-go/interpreter"
)

// growingFunctions can return a result that is far larger than their source text.
var growingFunctions = []string{operators.Add, "lists.range", "range", "join", "format", "flatten", prepay}

// canBeCostly is false for an expression whose time is bounded by its length and
// the size of its variables. Most are, and they run without a meter.
func canBeCostly(parsed *ast.AST) bool {
	costly := false
	ast.PreOrderVisit(parsed.Expr(), ast.NewExprVisitor(func(e ast.Expr) {
		isGrowing := e.Kind() == ast.CallKind && slices.Contains(growingFunctions, e.AsCall().FunctionName())
		costly = costly || isGrowing || e.Kind() == ast.ComprehensionKind
	}))
	return costly
}

// evalMetered runs program, and stops it when its Account is used up or cancelled.
func (e *Expr) evalMetered(program cel.Program, vars Vars) (ref.Val, error) {
	account, _ := vars(AccountKey).(Account)
	if account.Budget == nil {
		account.Budget = NewBudget(context.Background(), 0)
	}
	budget := account.Budget
	if failure := budget.failure.Load(); failure != nil {
		return nil, failure
	}
	frame, err := interpreter.NewExecutionFrame(vars)
	if err != nil {
		return nil, err
	}
	defer frame.Close()
	m := &meter{budget: budget, limit: freeCost + budget.limit}
	m.tracker = cost.Tracker{Estimator: m, Limit: &m.limit}
	frame.SetCostTracker(&m.tracker)
	value, _, err := program.Eval(frame)
	account.charge(e, m.tracker.ActualCost())
	if failure := budget.failure.Load(); failure != nil {
		return nil, failure
	}
	return value, err
}

// A meter prices the calls of one evaluation. CEL's own prices need the types of
// the arguments in advance, and those of a signature's variables are not declared.
type meter struct {
	budget  *Budget
	tracker cost.Tracker
	limit   uint64
	calls   int
	price   uint64
}

// CallCost implements cost.ActualCostEstimator.
func (m *meter) CallCost(function, _ string, args []ref.Val, result ref.Val) *uint64 {
	const callsBetweenChecks = 256
	m.calls++
	if m.calls%callsBetweenChecks == 0 && m.budget.Err() != nil {
		// This is how CEL stops an evaluation. Program.Eval recovers.
		panic(interpreter.EvalCancelledError{Cause: interpreter.ContextCancelled, Message: "the analysis was stopped"})
	}
	m.price = 1
	switch function {
	case prepay:
		m.price += cost.SafeMultiply(length(args[0]), max(1, weight(args[1]))) / 4
	case operators.Add:
		// The list that map and filter build grows in place.
		if _, inPlace := args[0].(traits.MutableLister); !inPlace {
			m.price += weight(result)
		}
	case "size", operators.Index, operators.OptIndex:
	default:
		m.price += weight(result)
		for _, arg := range args {
			m.price += weight(arg)
		}
	}
	return &m.price
}

// length counts the bytes of a string and the items of a list.
func length(value ref.Val) uint64 {
	switch v := value.(type) {
	case types.String:
		return uint64(len(v))
	case types.Bytes:
		return uint64(len(v))
	case traits.Lister:
		size, _ := v.Size().(types.Int)
		return uint64(size)
	}
	return 0
}

// weight is the cost of reading or writing a value once.
func weight(value ref.Val) uint64 {
	const bytesPerUnit = 16
	if _, isList := value.(traits.Lister); isList {
		return length(value)
	}
	return length(value) / bytesPerUnit
}

// prepay(a, b) returns a, and costs the product of their sizes. No source can name it.
const prepay = "@prepay"

// prepaidCalls charges the functions that take quadratic time or space before they
// run, since CEL charges a call only when it has returned.
func prepaidCalls() []cel.EnvOption {
	// The factor is the argument at the given position, or else the receiver.
	macro := func(function string, argCount, position int) cel.Macro {
		return cel.ReceiverMacro(function, argCount, func(h cel.MacroExprFactory, target ast.Expr, args []ast.Expr) (ast.Expr, *common.Error) {
			factor := target
			if position < len(args) {
				factor = args[position]
			}
			return h.NewMemberCall(function, h.NewCall(prepay, target, h.Copy(factor)), args...), nil
		})
	}
	same := cel.TypeParamType("T")
	return []cel.EnvOption{
		cel.Function(prepay, cel.Overload(prepay, []*cel.Type{same, cel.DynType}, same, cel.BinaryBinding(func(a, _ ref.Val) ref.Val { return a }))),
		cel.Macros(macro("distinct", 0, 0), macro("join", 1, 0), macro("replace", 2, 1), macro("replace", 3, 1)),
	}
}
