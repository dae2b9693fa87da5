// Package redact removes secrets from text and replaces identifiers with
// stand-ins. It never adds or removes a line, so line numbers stay true.
package redact

import (
	"cmp"
	"slices"
	"strings"
)

// The kinds of secret, as they are named in "[redacted:kind]".
const (
	kindAWSKeyID       = "aws-access-key"
	kindAWSSecret      = "aws-secret-key"
	kindAWSSession     = "aws-session-token"
	kindJWT            = "jwt"
	kindBearer         = "bearer-token"
	kindBootstrapToken = "bootstrap-token"
	kindPrivateKey     = "private-key"
	kindRegistryAuth   = "registry-auth"
	kindPassword       = "password"
	kindToken          = "token"
	kindSignature      = "url-signature"
	kindSecret         = "secret"
)

const (
	markerStart   = "[redacted:"
	longestMarker = len(markerStart + kindAWSSession + "]")
)

// Secrets returns text with each secret replaced by "[redacted:kind]". Running
// it again changes nothing. It takes linear time, and does not allocate for
// text without secrets or escapes.
func Secrets(text string) string {
	spans := findSecrets(text)
	for pass := 1; len(spans) > 0; pass++ {
		masked := mask(text, spans)
		text = masked.finish()
		spans = nil
		// Masking one secret can change how the text beside it reads.
		if pass < maxPasses {
			spans, _ = masked.searchEdits(0)
			spans = merge(spans)
		}
	}
	return text
}

const maxPasses = 6

// A span is where one secret lies. It holds no line break.
type span struct {
	start, end int
	kind       string
}

// A finder collects the secrets of one text.
type finder struct {
	text  string
	spans []span
	// nameEnd is the end of the last name that was checked.
	nameEnd int
	// rows is where the rows of the last CSV table lie, which are no headings.
	rows value
	// depth counts the views between text and the original.
	depth int
	// unfinished means that a multi-line value may continue after text.
	unfinished bool
	// kindFound says whether text has "kind: Secret", once kindChecked is set.
	kindChecked, kindFound bool
}

// add notes a secret, unless it starts within the marker of an earlier run.
func (f *finder) add(start, end int, kind string) {
	from := max(0, start-longestMarker)
	near := f.text[from:min(len(f.text), start+len(markerStart))]
	marker := strings.LastIndex(near, markerStart)
	if start < end && (marker < 0 || strings.Contains(near[marker:start-from], "]")) {
		f.spans = append(f.spans, span{start, end, kind})
	}
}

// addValue notes v as a secret and returns where it ends, or 0 if it is a placeholder.
func (f *finder) addValue(v value, kind string) int {
	if isPlaceholder(f.text[v.start:v.end]) {
		return 0
	}
	f.add(v.start, v.end, kind)
	return v.end
}

// A cue says what may start with three given bytes.
type cue uint8

const (
	cueName cue = 1 << iota
	cuePrefix
	cueURL
	cueScheme
	cueOption
	cueCommand
	// cueData and cuePEM only say that a search of its own is needed.
	cueData
	cuePEM
)

// cues is indexed by the low five bits of three bytes, which ignores case.
var cues = func() (table [1 << 15]cue) {
	set := func(c cue, words ...string) {
		for _, w := range words {
			table[int(w[0]&31)<<10|int(w[1]&31)<<5|int(w[2]&31)] |= c
		}
	}
	for _, ending := range nameEndings {
		if len(ending.text) > 2 {
			set(cueName, ending.stem())
		}
	}
	for _, p := range prefixedTokens {
		set(cuePrefix, p.prefix)
	}
	set(cueURL, "://", `:\/`, "@tc")
	set(cueScheme, "bearer", "basic")
	set(cueOption, " -u", "--u")
	for _, o := range passwordOptions {
		set(cueOption, o.option, `"`+o.option[1:])
	}
	for _, word := range commandWords {
		set(cueCommand, word)
	}
	set(cueName, "_pw", "-pw", ".pw")
	set(cueData, "ata")
	set(cuePEM, "---")
	return table
}()

// findSecrets returns the secrets of text in order, without overlaps.
func findSecrets(text string) []span {
	f := finder{text: text}
	f.search()
	return merge(f.spans)
}

func (f *finder) search() {
	text, window := f.text, 0
	var seen cue
	for i := 0; i < len(text); i++ {
		window = (window<<5 | int(text[i]&31)) & (len(cues) - 1)
		if c := cues[window]; c != 0 && i >= 2 {
			seen |= c
			if end := f.followCue(c, i-2); end > i+1 {
				// What is passed over may hold any cue.
				i, window, seen = end-1, 0, cueData|cuePEM
			}
		}
	}
	f.bootstrapTokens()
	if seen&cuePEM != 0 {
		f.keyMaterial()
	} else {
		f.unlabelledBase64(0, len(text))
	}
	if seen&cueData != 0 {
		f.secretObjects()
	}
	f.searchViews()
}

// followCue runs the detectors for a cue, and returns where the secret that they found ends, or 0.
func (f *finder) followCue(c cue, at int) (end int) {
	if c&cuePrefix != 0 {
		end = f.prefixedToken(at)
	}
	if end == 0 && c&cueScheme != 0 {
		end = f.schemeToken(at)
	}
	if end == 0 && c&cueURL != 0 {
		end = f.urlPassword(at)
	}
	if end == 0 && c&cueOption != 0 {
		end = f.optionPassword(at)
	}
	if end == 0 && c&cueCommand != 0 {
		end = f.commandForm(at)
	}
	if end == 0 && c&cueName != 0 && at >= f.nameEnd {
		end = f.namedValue(at)
	}
	return end
}

// merge sorts spans and joins those that overlap, under the first one's kind.
func merge(spans []span) []span {
	if len(spans) < 2 {
		return spans
	}
	slices.SortStableFunc(spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	merged := spans[:1]
	for _, s := range spans[1:] {
		if last := &merged[len(merged)-1]; s.start <= last.end {
			last.end = max(last.end, s.end)
		} else {
			merged = append(merged, s)
		}
	}
	return merged
}

// mask needs at least one span.
func mask(text string, spans []span) (masked *view) {
	for _, s := range spans {
		masked = edited(masked, text, s.start, s.end, markerStart+s.kind+"]")
	}
	return masked
}
