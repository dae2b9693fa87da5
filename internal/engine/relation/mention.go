package relation

import (
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/engine/scan"
	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// connectionWords are in lower case.
var connectionWords = []string{
	"connect", "connrefused", "dial ", "lookup ", "resolu", "resolv", "unknownhost", "getaddrinfo", "timeout", "time out", "timedout", "timed out",
}

// mayBeCall reports whether a group's text looks like a connection error.
func mayBeCall(group *scan.MatchGroup) bool {
	return literal.ContainsAny(strings.ToLower(group.Last.Text), connectionWords) || namesAny(group.Last, []string{"link failure", "no endpoints available"})
}

// namesAny reports whether a line holds one of the names. One that lacks its host is passed over.
func namesAny(line record.Citation, names []string) bool {
	for _, name := range names {
		if !strings.HasPrefix(name, ":") && holdsName(line.Text, name) {
			return true
		}
	}
	return false
}

// holdsName reports whether text has name, and not as a part of a longer one.
func holdsName(text, name string) bool {
	isPartOfName := func(i int) bool {
		return i >= 0 && i < len(text) && (text[i] == '-' || text[i] >= '0' && text[i] <= '9' || text[i] >= 'a' && text[i] <= 'z')
	}
	for from := 0; ; {
		i := literal.Index(text[from:], name)
		if i < 0 {
			return false
		}
		if !isPartOfName(from+i-1) && !isPartOfName(from+i+len(name)) {
			return true
		}
		from += i + 1
	}
}
