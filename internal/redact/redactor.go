package redact

import (
	"reflect"
	"strings"
	"sync"
)

// A Redactor removes secrets and, if asked to, replaces identifiers. The same
// identifier gets the same stand-in for as long as the Redactor lives. Its zero
// value removes secrets only. It is safe for concurrent use.
type Redactor struct {
	Identifiers bool

	mu       sync.Mutex
	standIns standIns
}

// Learn takes note of the identifiers in text. What is learned before the first
// call of Text is numbered in sorted order, so the order of learning does not
// matter; anything else is numbered as it comes.
func (r *Redactor) Learn(text string) {
	if r.Identifiers {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.standIns.learn(text)
	}
}

// LearnHost records a host name, which may not be recognizable by its shape.
func (r *Redactor) LearnHost(name string) {
	if r.Identifiers {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.standIns.learnHost(name)
	}
}

// Text returns text as it may be shown.
func (r *Redactor) Text(text string) string {
	return r.replaceIdentifiers(Secrets(text))
}

func (r *Redactor) replaceIdentifiers(text string) string {
	if !r.Identifiers {
		return text
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.standIns.replace(text)
}

// Apply rewrites in place the strings that are reachable from the pointer
// result, except for digests, signature ids and enumerations.
func (r *Redactor) Apply(result any) {
	if r.Identifiers {
		walk(result, func(p structField, text string) string {
			if p.namesNode() {
				r.LearnHost(text)
			}
			if !p.isProgramValue() {
				r.Learn(text)
			}
			return text
		})
	}
	walk(result, func(p structField, text string) string {
		if p.isProgramValue() {
			return Secrets(text)
		}
		return r.Text(text)
	})
}

// A structField is the nearest struct field that holds a string.
type structField struct {
	owner reflect.Type
	field *reflect.StructField
}

// isProgramValue reports whether the field holds the program's words, not the input's.
func (p structField) isProgramValue() bool {
	name, _, _ := strings.Cut(p.field.Tag.Get("json"), ",")
	switch name {
	case "sha256", "signatures_digest", "signature", "verdict", "role", "severity", "confidence", "stage", "caused_by", "references":
		return true
	}
	return false
}

func (p structField) namesNode() bool {
	switch p.field.Name {
	case "Node", "Nodes", "Host":
		return true
	case "Name":
		return p.owner.Name() == "Node"
	}
	return false
}
