package redact

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/input/record"
	"github.com/nodesleuth/nodesleuth/internal/text/literal"
)

const (
	// fieldsAhead is how many records may lie between a name and its value.
	fieldsAhead = 4
	// maxHeldBytes is more than the largest Secret takes, with a header on each line.
	maxHeldBytes = 4 << 20
)

// Input masks the secrets that can be recognized only from neighbouring records: the lines of a
// block scalar, a Secret or a key, and a value whose name is on another line. It also masks the
// secret fields of objects. After that, Secrets is enough for any single record. Other records pass
// unchanged, and the order is kept.
func Input(input *record.Input) *record.Input {
	return record.NewInput(func(ctx context.Context, open func(*record.File) record.Sink) (*record.Inventory, error) {
		return input.Scan(ctx, func(file *record.File) record.Sink { return &multilineSink{next: open(file)} })
	})
}

type multilineSink struct {
	next record.Sink
	held []record.Record
	// raw is the text of the held records, each ended by a line break.
	raw []byte
	// due is the number of held records at which they are next looked at.
	due int
}

// Record implements record.Sink.
func (s *multilineSink) Record(r *record.Record) {
	hold := holdAfter(r.Body)
	if n := len(r.Raw); n >= shortestMailLine && n <= longestMailLine+1 && r.Raw[n-1] == '=' {
		hold = fieldsAhead
	}
	if hold == 0 && len(s.held) == 0 {
		s.next.Record(r)
		return
	}
	held := *r
	held.Raw, held.Body = bytes.Clone(r.Raw), bytes.Clone(r.Body)
	if r.Event != nil {
		held.Event = new(*r.Event)
	}
	s.held = append(s.held, held)
	s.raw = append(append(s.raw, r.Raw...), '\n')
	s.due = max(s.due, len(s.held)+hold)
	if isFull := len(s.raw) > maxHeldBytes; isFull || len(s.held) >= s.due {
		s.release(isFull)
	}
}

// Object implements record.Sink.
func (s *multilineSink) Object(object *record.Object) {
	s.release(true)
	s.next.Object(withoutSecretFields(object))
}

// Close implements record.Sink.
func (s *multilineSink) Close() {
	s.release(true)
	s.next.Close()
}

// release masks the held records and passes them on. Unless force is set, it waits if a multi-line
// value may continue in the next record.
func (s *multilineSink) release(force bool) {
	if len(s.held) == 0 {
		return
	}
	f := finder{text: string(s.raw)}
	f.search()
	if f.unfinished && !force {
		s.due = 2 * len(s.held)
		return
	}
	spans := merge(f.spans)
	start := 0
	for i := range s.held {
		r := &s.held[i]
		end := start + len(r.Raw)
		var own []span
		for ; len(spans) > 0 && spans[0].start < end; spans = spans[1:] {
			own = append(own, span{spans[0].start - start, spans[0].end - start, spans[0].kind})
		}
		maskRecord(r, own)
		s.next.Record(r)
		start = end + 1
	}
	s.held = s.held[:0]
	s.raw = s.raw[:0]
	s.due = 0
}

// maskRecord masks the spans in r, unless Secrets would find the same spans in r alone.
func maskRecord(r *record.Record, spans []span) {
	if len(spans) == 0 {
		return
	}
	raw, body := string(r.Raw), string(r.Body)
	if !strings.Contains(raw, "\n") && slices.Equal(spans, findSecrets(raw)) {
		return
	}
	for _, s := range spans {
		secret := raw[s.start:s.end]
		marker := markerStart + s.kind + "]"
		if strings.Contains(body, secret) {
			body = strings.ReplaceAll(body, secret, marker)
		} else if !strings.Contains(raw, body) && !strings.Contains(body, marker) || strings.Contains(secret, body) {
			// The body has the secret without its envelope's escapes, or is a part of it.
			body = marker
		}
	}
	r.Raw, r.Body = []byte(mask(raw, spans).finish()), []byte(body)
}

// holdAfter returns how many more records must be seen before this one is released, because its
// last line may be part of a multi-line secret or name one. It runs on every record, so it must be
// fast. The result is nearly always 0.
func holdAfter(body []byte) int {
	const longestField = 200
	end := len(body)
	for end > 0 && afterLastWord[body[end-1]] {
		end--
	}
	if hold := holdAfterWord(body, end); hold > 0 {
		return hold
	}
	if len(body) <= longestField && (hasValueKey(body) || literal.Starts(body, "+ echo ")) {
		return fieldsAhead
	}
	return 0
}

// holdAfterWord is holdAfter for the last word, which ends at end.
func holdAfterWord(body []byte, end int) int {
	// Most long last words are ids. Every name of a secret has a letter that hex numbers lack.
	const shortestID, longestName = 16, 64
	start := end
	for start > 0 && hexChars[body[start-1]] {
		if start--; end-start == shortestID {
			return 0
		}
	}
	hexFrom := start
	for start > 0 && end-start < longestName && nameChars[body[start-1]] {
		start--
	}
	switch word := body[start:end]; string(word) {
	case "value", "Value":
		// The name of a block scalar's entry may follow all its lines.
		return 16 * fieldsAhead
	case "data", "stringData", "Bearer", "SecureString", "-p", "chpasswd":
		return fieldsAhead
	case "redis-cli", "valkey-cli":
		return 2 * fieldsAhead
	case "EOF":
		if literal.In(body, "<<") {
			return fieldsAhead
		}
	default:
		if start < hexFrom && hasNameCue(word) && secretEnding(string(word)) != nil {
			return fieldsAhead
		}
	}
	return 0
}

func hasValueKey(body []byte) bool {
	return literal.In(body, "value") && (literal.In(body, "value: ") || literal.In(body, `value": `)) || literal.In(body, `Value": `)
}

var (
	afterLastWord = newCharSet(" \t\r:=|>-+{[,\"'\\")
	hexChars      = newCharSet("0123456789abcdef")
)

func hasNameCue(word []byte) bool {
	window := 0
	for _, c := range word {
		window = (window<<5 | int(c&31)) & (len(cues) - 1)
		if cues[window]&cueName != 0 {
			return true
		}
	}
	return false
}
