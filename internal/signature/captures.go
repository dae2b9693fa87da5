package signature

import "slices"

// Captures are the named values of one match, sorted by name. An input can have tens of thousands of
// matches with a few values each, for which a list is smaller and faster than a map.
type Captures []Captured

// Captured is one of them. Its value may be empty.
type Captured struct{ Name, Value string }

// Get returns a value, or "" if there is none of that name.
func (c Captures) Get(name string) string {
	for i := range c {
		if c[i].Name == name {
			return c[i].Value
		}
	}
	return ""
}

// Set adds or replaces a value.
func (c *Captures) Set(name, value string) {
	at := 0
	for at < len(*c) && (*c)[at].Name < name {
		at++
	}
	if at < len(*c) && (*c)[at].Name == name {
		(*c)[at].Value = value
		return
	}
	*c = slices.Insert(*c, at, Captured{name, value})
}
