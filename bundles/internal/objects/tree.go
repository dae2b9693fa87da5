package objects

import (
	"slices"
	"strconv"
	"strings"
)

// A document is a parsed value that can say where its parts were written.
type document struct {
	value any
	// locate returns the text of the field at path or of the nearest enclosing
	// one. It may be several lines.
	locate func(path ...string) line
}

// at returns the part of d that value, found at path, is.
func (d document) at(value any, path ...string) document {
	return document{value, func(rest ...string) line { return d.locate(slices.Concat(path, rest)...) }}
}

// under returns a document that holds d at path, where "0" makes a list.
func (d document) under(path ...string) document {
	value := d.value
	for _, step := range slices.Backward(path) {
		if step == "0" {
			value = []any{value}
		} else {
			value = map[string]any{step: value}
		}
	}
	return document{value, func(asked ...string) line {
		if len(asked) < len(path) || !slices.Equal(asked[:len(path)], path) {
			return d.locate()
		}
		return d.locate(asked[len(path):]...)
	}}
}

// get returns the field at a dotted path, or nil.
func get(value any, path string) any {
	if unread, isYAML := value.(*yamlValue); isYAML {
		return unread.get(path)
	}
	for key := range strings.SplitSeq(path, ".") {
		fields, _ := value.(map[string]any)
		value = fields[key]
		if value == nil {
			return nil
		}
	}
	return value
}

func str(value any, path string) string {
	text, _ := get(value, path).(string)
	return text
}

func integer(value any, path string) int {
	n, _ := get(value, path).(int64)
	return int(n)
}

func list(value any, path string) []any {
	items, _ := get(value, path).([]any)
	return items
}

// A tree is a value under construction, each part with the line it came from.
// It is a map unless it has a leaf or is a list.
type tree struct {
	at     line
	leaf   any
	fields map[string]*tree
	items  []*tree
	isList bool
}

// key returns the field of that name, which is made if need be.
func (t *tree) key(name string, at line) *tree {
	if t.fields == nil {
		t.fields = map[string]*tree{}
	}
	if t.fields[name] == nil {
		t.fields[name] = &tree{at: at}
	}
	return t.fields[name]
}

// path is key for each step of a dotted path.
func (t *tree) path(path string, at line) *tree {
	for name := range strings.SplitSeq(path, ".") {
		t = t.key(name, at)
	}
	return t
}

// set stores value at a dotted path, unless it is nil or stands for no value.
func (t *tree) set(path string, value any, at line) {
	if text, isText := value.(string); value == nil || isText && isAbsent(text) {
		return
	}
	*t.path(path, at) = tree{at: at, leaf: value}
}

// add appends an item to the list at a dotted path, and returns the item.
func (t *tree) add(path string, at line) *tree {
	t = t.path(path, at)
	t.isList = true
	t.items = append(t.items, &tree{at: at})
	return t.items[len(t.items)-1]
}

func (t *tree) value() any {
	switch {
	case t.leaf != nil:
		return t.leaf
	case t.isList:
		items := make([]any, len(t.items))
		for i, item := range t.items {
			items[i] = item.value()
		}
		return items
	}
	fields := make(map[string]any, len(t.fields))
	for name, field := range t.fields {
		fields[name] = field.value()
	}
	return fields
}

func (t *tree) locate(path ...string) line {
	for _, step := range path {
		next := t.fields[step]
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(t.items) {
			next = t.items[i]
		}
		if next == nil {
			break
		}
		t = next
	}
	return t.at
}

func (t *tree) document() document { return document{t.value(), t.locate} }

// number returns the integer that text starts with, or nil.
func number(text string) any {
	end := 0
	for end < len(text) && (isDigit(text[end]) || end == 0 && text[0] == '-') {
		end++
	}
	if n, err := strconv.ParseInt(text[:end], 10, 64); err == nil {
		return n
	}
	return nil
}
