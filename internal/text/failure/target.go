package failure

import (
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// A TargetKind says what sort of thing a target is.
type TargetKind string

// The kinds of target. A remote or loopback one is a host, with its port if the error gives it.
const (
	Remote   TargetKind = "remote"
	Loopback TargetKind = "loopback"
	Path     TargetKind = "path"
	Name     TargetKind = "name"
)

// TargetKinds lists the kinds by name.
var TargetKinds = []string{string(Remote), string(Loopback), string(Path), string(Name)}

func targetOf(message string, class Class) (string, TargetKind) {
	var buffer [64]string
	words := appendWords(buffer[:0], message)
	if slices.Contains([]Class{permission, readOnly, fileMissing, diskFull}, class) {
		if path := lastPath(words); path != "" {
			return path, Path
		}
		return "", ""
	}
	if slices.Contains([]Class{notFound, codeMissing, badSetting}, class) {
		if name := lastQuoted(message); name != "" {
			return name, Name
		}
	}
	// A URL that is sent over a socket has a made-up host.
	if _, socket, found := strings.Cut(message, "dial unix /"); found && class == refused {
		socket, _, _ = strings.Cut(socket, ": ")
		return "/" + socket, Path
	}
	address := addressIn(words, class)
	if address == "" {
		return "", ""
	}
	host, _ := SplitAddress(address)
	if ip, _ := netip.ParseAddr(host); host == "" || host == "localhost" || ip.IsLoopback() || ip.IsUnspecified() {
		return address, Loopback
	}
	return address, Remote
}

var endsWord = [256]bool{' ': true, '"': true, '\'': true, '(': true, ')': true, ',': true, '=': true, '\t': true, '`': true, ';': true}

var curlyQuotes = strings.NewReplacer("‘", "'", "’", "'")

// appendWords splits a message at spaces, quotes, parentheses and the like.
func appendWords(words []string, message string) []string {
	if strings.Contains(message, "‘"[:2]) {
		message = curlyQuotes.Replace(message)
	}
	for start := 0; start < len(message); {
		end := start
		for end < len(message) && !endsWord[message[end]] {
			end++
		}
		if end > start {
			words = append(words, message[start:end])
		}
		start = end + 1
	}
	return words
}

// SplitAddress splits a target into its host and its port, which may be empty.
func SplitAddress(address string) (host, port string) {
	if !strings.Contains(address, ":") {
		return address, ""
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return address, ""
	}
	return host, port
}

func lastPath(words []string) string {
	for _, word := range slices.Backward(words) {
		word = strings.TrimRight(strings.TrimPrefix(word, "unix://"), ":.]")
		if len(word) > 1 && hasAnyPrefix(word, []string{"/", "./", "../"}) {
			return word
		}
	}
	for i, word := range slices.Backward(words) {
		if i > 0 && strings.HasSuffix(word, ":") && slices.Contains([]string{"open", "mkdir", "stat"}, words[i-1]) {
			return strings.TrimSuffix(word, ":")
		}
		if name := strings.TrimRight(word, ":."); i > 0 && words[i-1] == "file" && strings.Contains(name, ".") {
			return name
		}
	}
	return ""
}

func lastQuoted(message string) string {
	end := strings.LastIndexAny(message, `"'`)
	if end < 0 {
		return ""
	}
	start := strings.LastIndexByte(message[:end], message[end])
	if name := message[start+1 : end]; start >= 0 && !strings.Contains(name, " ") && !strings.Contains(name, "://") && !isGenerated(name) {
		return name
	}
	return ""
}

// addressIn prefers the name that the program was given to the IP address that it led to.
func addressIn(words []string, class Class) string {
	var named, numeric string
	for i := range words {
		address := addressAt(words, i, class)
		if address == "" {
			continue
		}
		host, _ := SplitAddress(address)
		if _, err := netip.ParseAddr(strings.Trim(host, "[]")); err == nil || host == "" {
			numeric = address
		} else {
			named = address
		}
	}
	if named == "" {
		return numeric
	}
	host, port := SplitAddress(named)
	if class == nameNotResolved || class == resolverFailed {
		return host
	}
	if _, dialled := SplitAddress(numeric); port == "" && dialled != "" {
		return net.JoinHostPort(host, dialled)
	}
	return named
}

// beforeHost has the words that a bare host name follows when it does not resolve.
var beforeHost = []string{"lookup", "ENOTFOUND", "EAI_AGAIN", "java.net.UnknownHostException:", "host:", "host", "name", "upstream", "resolve", "hostname:"}

// beforeHostAndPort has those that it follows in a phrase such as "to db port 5432".
var beforeHostAndPort = []string{"to", "host", "at", "on"}

// mayLeadToHost reports whether a bare host name can follow the word.
func mayLeadToHost(word string, class Class) bool {
	return slices.Contains(beforeHostAndPort, word) || (class == nameNotResolved || class == resolverFailed) && slices.Contains(beforeHost, word)
}

// addressAt returns the address that a word gives, with the help of its neighbours.
func addressAt(words []string, i int, class Class) string {
	// A server names the client that it answers, and the client did not fail.
	if i > 1 && words[i-2] == "response" && words[i-1] == "to" {
		return ""
	}
	if strings.IndexByte(words[i], ':') < 0 && (i == 0 || !mayLeadToHost(words[i-1], class)) {
		return ""
	}
	word := strings.TrimRight(words[i], ":.")
	if scheme, rest, isURL := strings.Cut(word, "://"); isURL {
		authority, _, _ := strings.Cut(rest, "/")
		authority, _, _ = strings.Cut(authority, "?")
		if strings.HasSuffix(scheme, "unix") || literal.ContainsAny(rest, []string{"/docs", "docs.", "/issues", "/troubleshoot"}) {
			return ""
		}
		return authority[strings.LastIndexByte(authority, '@')+1:]
	}
	// Go writes "local->remote", and Java "name/address:port" or "name/<unresolved>:port".
	word = strings.Replace(word, "/<unresolved>", "", 1)
	word = word[strings.LastIndexByte(word, '>')+1:]
	if name, rest, found := strings.Cut(word, "/"); found && isAddress(rest) {
		switch _, port := SplitAddress(rest); {
		case !isHost(name):
			return rest
		case i > 0 && words[i-1] == "image":
			// What looks like a port is the image's tag.
			return name
		default:
			return net.JoinHostPort(name, port)
		}
	}
	// Node.js puts no brackets around an IPv6 address.
	if colon := strings.LastIndexByte(word, ':'); i > 1 && words[i-2] == "connect" && strings.Count(word, ":") > 2 && word[0] != '[' && isPort(word[colon+1:]) {
		return net.JoinHostPort(word[:colon], word[colon+1:])
	}
	// .NET's Redis client adds the kind of connection.
	if word = strings.TrimSuffix(word, "/Interactive"); isAddress(word) {
		return word
	}
	if i == 0 || !isHost(word) {
		return ""
	}
	if port := portAfter(words[i+1:]); port != "" && slices.Contains(beforeHostAndPort, words[i-1]) {
		return net.JoinHostPort(word, port)
	}
	isLookup := (class == nameNotResolved || class == resolverFailed) && slices.Contains(beforeHost, words[i-1]) &&
		!slices.Contains([]string{"name", "host", "not", "resolution", "or", "failed"}, word)
	if isLookup || i > 1 && words[i-2] == "server" && words[i-1] == "on" {
		return word
	}
	return ""
}

// portAfter reads "port 5432", which may follow the host's IP address.
func portAfter(words []string) string {
	at := slices.Index(words[:min(len(words), 2)], "port")
	if at < 0 || at+1 == len(words) || !isPort(strings.TrimRight(words[at+1], ":.?")) {
		return ""
	}
	return strings.TrimRight(words[at+1], ":.?")
}

func isAddress(word string) bool {
	if !strings.Contains(word, ":") {
		return false
	}
	host, port := SplitAddress(word)
	return isPort(port) && (host == "" || isHost(host) || word[0] == '[')
}

func isPort(word string) bool {
	port, err := strconv.ParseUint(word, 10, 16)
	return err == nil && port > 0
}

var sourceFiles = []string{"go", "java", "py", "js", "ts", "rb", "rs", "c", "cc", "cpp", "cs", "kt", "scala", "conf", "yaml", "lua", "php"}

// isHost tells a host from the file in "main.go:12" and the hour in "10:30".
func isHost(word string) bool {
	if word == "" || strings.ContainsFunc(word, isNotInHost) {
		return false
	}
	if !strings.ContainsFunc(word, func(r rune) bool { return r > '9' }) {
		return strings.Count(word, ".") == 3
	}
	return !slices.Contains(sourceFiles, word[strings.LastIndexByte(word, '.')+1:])
}

func isNotInHost(r rune) bool {
	return (r < 'a' || r > 'z') && (r < '0' || r > '9') && r != '.' && r != '-' && r != '_'
}
