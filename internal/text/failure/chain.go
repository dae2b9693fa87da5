package failure

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

// separators stand between links as ": " does. The last keeps its parenthesis.
var separators = []string{" -> ", "; nested exception is ", " desc = ", ", err: ", ", error: ", ", error ", " Message=", " -- ", " due to ", "\t", ":("}

var toColons = func() *strings.Replacer {
	var pairs []string
	for _, separator := range separators {
		pairs = append(pairs, separator, ": ")
	}
	pairs[len(pairs)-1] = ": ("
	return strings.NewReplacer(pairs...)
}()

// fillers are links that say nothing.
var fillers = []string{
	"", "error", "err", "rpc error", "caused by", "panic", "fatal", "fatal error", "connect", "unknown", "failed", "reconciler error",
	"command failed", "connection error", "transport", "(combined from similar events)", "log", "description", "reason", "nil",
}

// linksOf splits a chain of errors, outermost first.
func linksOf(message string) []string {
	if literal.ContainsAny(message, separators) {
		message = toColons.Replace(message)
	}
	links := make([]string, 0, strings.Count(message, ": ")+1)
	for link := range strings.SplitSeq(message, ": ") {
		link = strings.Trim(link, " .,:;")
		isFiller := slices.ContainsFunc(fillers, func(filler string) bool { return len(filler) == len(link) && strings.EqualFold(filler, link) })
		if !isFiller && !strings.HasPrefix(link, "code = ") && exceptionName(link[strings.LastIndexByte(link, ' ')+1:]) == "" {
			links = append(links, link)
		}
	}
	return links
}

// exceptionName returns "IOException" for "java.io.IOException", and "" for any other word.
func exceptionName(word string) string {
	name := word[strings.LastIndexByte(word, '.')+1:]
	isException := strings.HasSuffix(name, "Exception") || strings.HasSuffix(name, "Error") || strings.Contains(name, "Exception$")
	if !isException || name == "Error" || strings.ContainsAny(word, " =\"") {
		return ""
	}
	return name
}

func exceptionOf(message string) (name string) {
	if !literal.Contains(message, "Error") && !literal.Contains(message, "Exception") {
		return ""
	}
	for word := range strings.FieldsSeq(message) {
		if found := exceptionName(strings.TrimSuffix(word, ":")); found != "" {
			name = found
		}
	}
	return name
}

// attempts are the words after which a link names, by a verb, what was tried.
var attempts = []string{"failed to ", "unable to ", "could not ", "couldn't ", "cannot ", "can't ", "can not ", "fail to "}

// operationOf returns what a link says was tried, or "".
func operationOf(link string) string {
	// Each way to name an attempt has a space.
	if !strings.Contains(link, " ") {
		return ""
	}
	lower := lowerASCII(link)
	for _, attempt := range attempts {
		if at := literal.Index(lower, attempt); at >= 0 && !strings.HasPrefix(lower[at+len(attempt):], "be ") {
			return "to " + gist(link[at+len(attempt):])
		}
	}
	start := 0
	for _, lead := range [...]string{"error ", "failed ", "occurred ", "while ", "when "} {
		if strings.HasPrefix(lower[start:], lead) {
			start += len(lead)
		}
	}
	verb, _, hasObject := strings.Cut(lower[start:], " ")
	if hasObject && strings.HasSuffix(verb, "ing") && !slices.Contains(notAttempts, verb) {
		return "while " + gist(verb+strings.TrimSuffix(strings.TrimSuffix(link[start+len(verb):], " error"), " failed"))
	}
	return ""
}

var notAttempts = []string{"missing", "warning", "nothing", "something", "exiting", "string", "existing", "conflicting", "retrying"}

// lowerASCII keeps each byte in its place, which strings.ToLower may not.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if c >= 'A' && c <= 'Z' {
			lower[i] = c + 'a' - 'A'
		}
	}
	return string(lower)
}

// notContext marks a link that is a log's header, or only says that something failed.
var notContext = []string{" --- ", "ailed", "ailure", "rror", "err ", "ERROR", "exit status"}

// operationsOf reads the links that lead up to the reason.
func operationsOf(links []string) (task, operation, context string) {
	// A dump can have hundreds of links, so each end is read only as far as it must be.
	for i := len(links) - 1; i >= 0 && (operation == "" || context == ""); i-- {
		link := links[i]
		if tried := operationOf(link); tried != "" {
			operation = cmp.Or(operation, tried)
		} else if context == "" && strings.Contains(link, " ") && !literal.ContainsAny(link, notContext) {
			context = link
		}
	}
	for i := 0; operation != "" && task == ""; i++ {
		task = operationOf(links[i])
	}
	if task == operation {
		task = ""
	}
	return task, operation, gist(context)
}

// reasonLink returns the position of the link that gives the class, or else of the last one.
func reasonLink(links []string, class Class) int {
	if class != "" {
		words := innermostPhrase(strings.Join(links, ": ")).text
		for at, link := range slices.Backward(links) {
			if words != "" && strings.Contains(link, words) {
				return at
			}
		}
	}
	// A value, as in "unknown region: mars-1", belongs to the link before it. So does one
	// that only a closing remark follows.
	last := len(links) - 1
	if value, _, _ := strings.Cut(links[last], ". "); last > 0 && !strings.Contains(value, " ") && operationOf(links[last-1]) == "" {
		return last - 1
	}
	return last
}

// endWords is how much of the end of a long reason is kept as its detail.
const endWords = 6

// reasonOf returns the first two clauses of the links.
func reasonOf(links []string) (reason, detail string) {
	telling := fromPhrase(links[0])
	first, rest := cutClause(telling)
	if rest == "" {
		rest = strings.TrimSuffix(links[0], telling)
	}
	if rest == "" && len(links) > 1 {
		rest = links[1]
	}
	second, _ := cutClause(rest)
	// A clause that is cut short loses its end, which is where it gives the reason.
	if words := strings.Fields(first); second == "" && len(words) > endWords && len(first) > len(gist(first))+endWords*2 {
		second = strings.Join(words[len(words)-endWords:], " ")
	}
	return gist(first), gist(second)
}

// fromPhrase drops the start of a long link whose telling words would not fit the gist.
func fromPhrase(link string) string {
	words := innermostPhrase(link).text
	end := strings.LastIndex(link, words) + len(words)
	if first, _ := cutClause(link); words == "" || strings.Contains(gist(first), words) {
		return link
	}
	start := end - len(words)
	if clause := strings.LastIndexAny(link[:start], "(,;"); clause >= 0 && end-clause <= gistLength {
		return strings.TrimSpace(link[clause+1:])
	}
	from := strings.LastIndexByte(link[:max(start-gistLength/3, 0)], ' ') + 1
	if end-from > gistLength {
		from = strings.LastIndexByte(link[:start], ' ') + 1
	}
	return link[from:]
}

func cutClause(link string) (first, rest string) {
	const shortest = 12
	first = link
	for _, end := range [...]string{". ", "; ", ", ", " (", " but ", " because ", " - "} {
		if at := strings.Index(first, end); at >= shortest && !isCount(first[at:]) {
			first, rest = link[:at], strings.TrimLeft(link[at:], ".;,-( ")
		}
	}
	return first, rest
}

// isCount reports whether text starts with a number in parentheses, which ends no clause.
func isCount(text string) bool {
	inside, isOpened := strings.CutPrefix(text, " (")
	return isOpened && strings.HasPrefix(strings.TrimLeft(inside, "0123456789"), ") ")
}

// gistLength lets two parts and a program's name fit a line.
const gistLength = 56

// gist shortens a clause to its words, without quotes, generated ids and what does not fit.
func gist(clause string) string {
	words := make([]string, 0, gistLength/2)
	length := -1
	for word := range strings.FieldsSeq(clause) {
		if strings.ContainsFunc(word, isMark) {
			word = strings.Trim(marks.Replace(word), "'")
		}
		if word == "" || isGenerated(word) {
			continue
		}
		if length += 1 + len(word); length > gistLength {
			break
		}
		words = append(words, word)
	}
	for len(words) > 1 && slices.Contains(danglers, words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	return strings.TrimRight(strings.Join(words, " "), ".,:;")
}

var marks = strings.NewReplacer("[emerg]", "", "'@'", "@", `"`, "", "`", "", "(", "", ")", "", "[", "", "]", "", "{", "", "}", "")

func isMark(r rune) bool {
	return r == '\'' || r == '"' || r == '`' || r == '(' || r == ')' || r == '[' || r == ']' || r == '{' || r == '}'
}

var danglers = []string{"when", "for", "to", "of", "in", "on", "at", "from", "with", "the", "a", "an", "and", "or", "is", "by", "digest"}

// isGenerated reports whether a word is a hash, a UID or a long name with one.
func isGenerated(word string) bool {
	const shortest, digitsOfID = 24, 8
	if len(word) < shortest {
		return false
	}
	digits := 0
	for _, r := range word {
		if unicode.IsDigit(r) {
			digits++
		}
	}
	return digits >= digitsOfID || len(word) > gistLength
}
