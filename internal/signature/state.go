package signature

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/signature/expr"
)

// A StateMatcher looks at objects or facts.
type StateMatcher struct {
	Kind     string
	Each     string
	Where    *expr.Expr
	Captures []Capture
	Quote    []string
	Since    *expr.Expr
}

// A Capture is a named expression.
type Capture struct {
	Name  string
	Value *expr.Expr
}

// A StateMatch is an object, or one item in it, that a StateMatcher accepted.
type StateMatch struct {
	// Path leads to Item; both are nil when the whole object matched.
	Path     []string
	Item     any
	Captures Captures
	// Since is the text that the matcher's since gave.
	Since string
}

// MatchState returns what a state matcher accepts in an object of its kind.
func (m *Matcher) MatchState(fields map[string]any, budget *expr.Budget) []StateMatch {
	return m.State.match(fields, expr.Account{Budget: budget, Signature: m.signatureID})
}

func (m *StateMatcher) match(fields map[string]any, account expr.Account) []StateMatch {
	var item any
	vars := func(name string) any {
		switch name {
		case "it":
			return fields
		case "item":
			return item
		case expr.AccountKey:
			return account
		}
		return nil
	}
	if m.Each == "" {
		if !m.Where.Holds(vars) {
			return nil
		}
		return []StateMatch{m.describe(vars)}
	}
	var matches []StateMatch
	path, list := Resolve(fields, m.Each)
	items, _ := list.([]any)
	for i := range items {
		item = items[i]
		if m.Where.Holds(vars) {
			match := m.describe(vars)
			match.Path = slices.Concat(path, []string{strconv.Itoa(i)})
			match.Item = item
			matches = append(matches, match)
		}
	}
	return matches
}

// describe evaluates the captures and since. One that reads a missing field is empty.
func (m *StateMatcher) describe(vars expr.Vars) StateMatch {
	match := StateMatch{Captures: make(Captures, 0, len(m.Captures))}
	for _, capture := range m.Captures {
		text, _ := capture.Value.Text(vars)
		match.Captures.Set(capture.Name, text)
	}
	if m.Since != nil {
		match.Since, _ = m.Since.Text(vars)
	}
	return match
}

// Resolve follows a dotted path from value, and returns the steps that exist and,
// if all do, the value there. A key may hold dots itself, as labels do.
func Resolve(value any, dotted string) (path []string, found any) {
	for dotted != "" {
		step, rest, _ := strings.Cut(dotted, ".")
		switch container := value.(type) {
		case map[string]any:
			if _, whole := container[dotted]; whole {
				step, rest = dotted, ""
			}
			value = container[step]
		case []any:
			i, err := strconv.Atoi(step)
			if err != nil || i < 0 || i >= len(container) {
				return path, nil
			}
			value = container[i]
		default:
			return path, nil
		}
		if value == nil {
			return path, nil
		}
		path = append(path, step)
		dotted = rest
	}
	return path, value
}
