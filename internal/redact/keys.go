package redact

import (
	"encoding/base64"
	"slices"
	"strings"
)

const (
	pemBegin = "-----BEGIN "
	pemEnd   = "-----END "
	// pemLimit is more than the longest key takes, with a log header on each line.
	pemLimit = 32 << 10
	// shortestRun is the minimum length of base64 that is checked without a label.
	shortestRun = 24
)

// keyMaterial finds private keys, whole or in part, and bare AWS secret keys.
func (f *finder) keyMaterial() {
	// free is where the text that is outside any PEM block starts.
	free := 0
	for i := 0; ; {
		n := strings.Index(f.text[i:], "-----")
		if n < 0 {
			break
		}
		start := i + n
		label, end := pemHeader(f.text, start)
		private := strings.Contains(label, "PRIVATE KEY")
		i = max(end, start+1)
		switch {
		case label == "":
		case strings.HasPrefix(f.text[start:], pemBegin):
			f.unlabelledBase64(free, start)
			i = f.pemBody(end, private)
			free = i
		case private:
			f.unlabelledBase64(free, start)
			f.keyLines(max(free, twoLinesBack(f.text, start)), start)
			free = end
		}
	}
	f.unlabelledBase64(free, len(f.text))
}

// pemHeader reads the BEGIN or END line at i. The label is empty if there is none.
func pemHeader(text string, i int) (label string, end int) {
	rest := text[i:min(len(text), i+64)]
	if !strings.HasPrefix(rest, pemBegin) && !strings.HasPrefix(rest, pemEnd) {
		return "", i
	}
	label, _, closed := strings.Cut(rest[5:], "-----")
	if !closed {
		return "", i
	}
	return label, i + len(label) + 10
}

func twoLinesBack(text string, i int) int {
	window := before(text, i, 512)
	lines := window[:max(0, strings.LastIndexByte(window, '\n'))]
	return i - len(window) + strings.LastIndexByte(lines, '\n') + 1
}

// pemBody handles the block whose header ends at start, and returns its end.
// The body of a certificate is public and stays.
func (f *finder) pemBody(start int, private bool) int {
	rest := f.text[start:min(len(f.text), start+pemLimit)]
	n := strings.Index(rest, "-----")
	closed := n >= 0 && strings.HasPrefix(rest[n:], pemEnd)
	switch {
	case !closed && private:
		// What follows a cut key may be anything, so stop at the first line without base64.
		end := start
		for found := true; found && end < len(f.text) && (n < 0 || end < start+n); {
			count := len(f.spans)
			first := end == start
			next := lineEnd(f.text[:start+len(rest)], min(end+2, start+len(rest)))
			if n >= 0 {
				next = min(next, start+n)
			}
			f.keyLines(end, next)
			found = next > end && (first || len(f.spans) > count)
			end = next
		}
		f.unfinished = f.unfinished || end >= len(f.text)-len("\r\n")
		return end
	case !closed:
		f.unfinished = f.unfinished || n < 0 && len(rest) < pemLimit
		return start
	case private && !strings.ContainsAny(rest[:n], "\n[") && n > shortestRun:
		f.add(start, start+n, kindPrivateKey)
	case private:
		f.keyLines(start, start+n)
	}
	_, end := pemHeader(f.text, start+n)
	return max(end, start+n)
}

// keyLines masks the base64 within a private key, whose lines may each have a
// log header.
func (f *finder) keyLines(start, end int) {
	text := f.text[:end]
	for i := start; i < end; i++ {
		if !base64Chars[text[i]] {
			continue
		}
		from := i + escapeTail(text, i)
		i = base64Chars.skip(text, i)
		run := text[min(from, i):i]
		for byteAt(text, i) == '=' {
			i++
		}
		last := endsLine(text, blanks.skip(text, i)) || strings.HasPrefix(text[i:], "…")
		whole := (i-from)%4 == 0 && uppers.count(run) > 0 || i > from+len(run) || startsLine(text, from)
		mixed := uppers.count(run) > 0 && len(run) >= 16
		if run != "" && (last && (whole || mixed) || mixed && len(run) >= 32 || mixed && looksRandom(run)) {
			f.add(from, i, kindPrivateKey)
		}
	}
}

// unlabelledBase64 masks the long runs of base64 between start and end that have the shape of a
// secret.
func (f *finder) unlabelledBase64(start, end int) {
	text := f.text[:end]
	for i := start + shortestRun - 1; i < end; i += shortestRun {
		if !base64Chars[text[i]] {
			continue
		}
		from := max(start, base64Chars.skipBack(text, i))
		i = base64Chars.skip(text, i)
		// Ids and paths have no capitals, and all base64 that is this long has some.
		if i-from < shortestRun || uppers.count(text[from:i]) == 0 {
			continue
		}
		from += escapeTail(text, from)
		to := i
		for byteAt(text, to) == '=' && to < i+2 {
			to++
		}
		if kind := f.runKind(from, to); kind != "" {
			f.add(from, to, kind)
		}
	}
}

var (
	runOpeners = newCharSet(" \t\n\"'`,:=[(|>")
	runClosers = newCharSet(" \t\r\n\"'`,;\\])|<")
)

// keyPrefixes are how the base64 of PKCS #1, PKCS #8, EC and OpenSSH keys starts.
var keyPrefixes = []struct {
	offset int
	text   string
}{{5, "AIBAAK"}, {6, "IBAAK"}, {6, "IBADAN"}, {0, "MHcCAQEE"}, {0, "MIGHAgEA"}, {0, "MIGkAgEB"}, {0, "MC4CAQAw"}, {0, "b3BlbnNzaC1rZXk"}}

// encodesSecret reports whether run is the base64 of a text that holds a secret, as a
// machine's user data or a kubeconfig can.
func (f *finder) encodesSecret(run string) bool {
	var head [shortestRun / 4 * 3]byte
	var encodedHead [shortestRun]byte
	copy(encodedHead[:], run)
	n, err := base64.StdEncoding.Decode(head[:], encodedHead[:])
	if err != nil || f.depth == maxLayers || slices.ContainsFunc(head[:n], func(c byte) bool { return c > '~' || c < ' ' && !spaces[c] }) {
		return false
	}
	// Ignore the error: truncated base64 still decodes up to the cut.
	decoded, _ := base64.RawStdEncoding.DecodeString(strings.TrimRight(run, "="))
	inner := finder{text: string(decoded), depth: f.depth + 1}
	inner.search()
	return len(inner.spans) > 0
}

func (f *finder) runKind(start, end int) string {
	text := f.text
	run := f.text[start:end]
	for _, o := range keyPrefixes {
		if (o.offset == 0 || run[0] == 'M') && strings.HasPrefix(run[o.offset:], o.text) {
			return kindPrivateKey
		}
	}
	if f.encodesSecret(run) {
		return kindSecret
	}
	if !looksRandom(run) {
		return ""
	}
	opened := startsLine(text, start) || runOpeners.at(text, start-1)
	closed := endsLine(text, end) || runClosers.at(text, end)
	label := before(text, start, 16)
	switch {
	case !opened || containsFold(label, "id:") || containsFold(label, "id=") || containsFold(label, "sha"):
	case len(run) == 40 && closed && !strings.HasSuffix(run, "="):
		return kindAWSSecret
	case (len(run) == 64 || len(run) == 70) && closed:
		return kindPrivateKey
	case len(run) <= 76 && startsLine(text, start) && (endsLine(text, end) || strings.HasPrefix(text[end:], "…")):
		return kindPrivateKey
	}
	return ""
}
