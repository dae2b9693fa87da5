package redact

import (
	"reflect"
	"slices"

	"github.com/nodesleuth/nodesleuth/internal/sliceutil"
)

// Strings replaces each string that is reachable from the pointer value with
// what change returns for it. It follows exported fields, pointers, interfaces,
// slices and maps, keys included, and rewrites in place. A string that several
// slices share is changed once.
func Strings(value any, change func(string) string) {
	walk(value, func(_ structField, text string) string { return change(text) })
}

// SecretsIn is Strings with Secrets, and searches each distinct text once, on all cores.
func SecretsIn(value any) {
	var texts []string
	positions := map[string]int{}
	Strings(value, func(text string) string {
		if _, isKnown := positions[text]; !isKnown {
			positions[text] = len(texts)
			texts = append(texts, text)
		}
		return text
	})
	if clean := sliceutil.MapInParallel(texts, Secrets); !slices.Equal(clean, texts) {
		Strings(value, func(text string) string { return clean[positions[text]] })
	}
}

// walk is Strings with the place of each string.
func walk(value any, change func(structField, string) string) {
	w := walker{change: change, seen: map[visit]bool{}, fields: map[reflect.Type][]reflect.StructField{}}
	w.rewrite(reflect.ValueOf(value), structField{field: &reflect.StructField{}})
}

type walker struct {
	change func(structField, string) string
	seen   map[visit]bool
	// fields caches fieldsOf.
	fields map[reflect.Type][]reflect.StructField
}

type visit struct {
	address uintptr
	of      reflect.Type
}

// first reports whether the value at address is met for the first time.
func (w walker) first(address uintptr, of reflect.Type) bool {
	v := visit{address, of}
	met := w.seen[v]
	w.seen[v] = true
	return !met
}

func (w walker) rewrite(v reflect.Value, at structField) {
	switch v.Kind() {
	case reflect.String:
		if v.CanSet() && v.Len() > 0 {
			v.SetString(w.change(at, v.String()))
		}
	case reflect.Pointer:
		if !v.IsNil() && w.first(v.Pointer(), v.Type().Elem()) {
			w.rewrite(v.Elem(), at)
		}
	case reflect.Interface:
		if !v.IsNil() && v.CanSet() {
			v.Set(w.rewritten(v.Elem(), at))
		}
	case reflect.Struct:
		fields := w.fieldsOf(v.Type())
		for i := range fields {
			w.rewrite(v.Field(fields[i].Index[0]), structField{v.Type(), &fields[i]})
		}
	case reflect.Slice, reflect.Array:
		w.rewriteItems(v, at)
	case reflect.Map:
		w.rewriteMap(v, at)
	}
}

// fieldsOf returns the fields of a struct that can hold a string and can be set.
func (w walker) fieldsOf(t reflect.Type) []reflect.StructField {
	fields, known := w.fields[t]
	if !known {
		for f := range t.Fields() {
			if (f.IsExported() || f.Anonymous) && f.Type.Kind() > reflect.Complex128 {
				fields = append(fields, f)
			}
		}
		w.fields[t] = fields
	}
	return fields
}

func (w walker) rewriteItems(list reflect.Value, at structField) {
	if list.Type().Elem().Kind() <= reflect.Complex128 {
		return // Booleans and numbers.
	}
	for i := range list.Len() {
		if item := list.Index(i); list.Kind() == reflect.Array || w.first(item.UnsafeAddr(), item.Type()) {
			w.rewrite(item, at)
		}
	}
}

func (w walker) rewriteMap(m reflect.Value, at structField) {
	if m.IsNil() || !m.CanInterface() || !w.first(m.Pointer(), m.Type()) {
		return
	}
	var keys, values []reflect.Value
	for key, value := range m.Seq2() {
		keys = append(keys, w.rewritten(key, at))
		values = append(values, w.rewritten(value, at))
	}
	m.Clear()
	for i, key := range keys {
		m.SetMapIndex(key, values[i])
	}
}

// rewritten returns a rewritten copy of a value that cannot be set.
func (w walker) rewritten(v reflect.Value, at structField) reflect.Value {
	settable := reflect.New(v.Type()).Elem()
	settable.Set(v)
	w.rewrite(settable, at)
	return settable
}
