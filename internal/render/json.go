package render

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/nodesleuth/nodesleuth/analyzers"
	"github.com/nodesleuth/nodesleuth/internal/render/internal/story"
	"github.com/nodesleuth/nodesleuth/internal/text/printable"
)

// newestSchema is the latest schema_version that Load understands.
const newestSchema = 1

func jsonReport(r *analyzers.Report, opts Options) (string, error) {
	if opts.Brief {
		return briefReport(r)
	}
	return JSON(r)
}

// forPeople returns a copy of r that cites its inputs as a person would.
func forPeople(r *analyzers.Report, hideFolders bool) *analyzers.Report {
	copied, _ := reflect.TypeAssert[*analyzers.Report](normalized(reflect.ValueOf(r)))
	story.NameInputs(copied, hideFolders)
	return copied
}

// JSON encodes a result as a report is: no list is null, and no text acts on a terminal.
func JSON(result any) (string, error) {
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(normalized(reflect.ValueOf(result)).Interface()); err != nil {
		return "", fmt.Errorf("encoding the report: %w", err)
	}
	// JSON allows C1 and bidi controls unescaped, but it gets printed too.
	var out strings.Builder
	out.Grow(encoded.Len())
	for _, c := range encoded.String() {
		if c != '\n' && printable.Unsafe(c) {
			fmt.Fprintf(&out, `\u%04x`, c)
		} else {
			out.WriteRune(c)
		}
	}
	return out.String(), nil
}

// normalized returns a copy of v with no nil list, every time in UTC, and no matched words that their quote lacks.
func normalized(v reflect.Value) reflect.Value {
	out := reflect.New(v.Type()).Elem()
	out.Set(v)
	normalize(out)
	return out
}

// normalize changes v, and gives it its own copy of each list and of what each pointer leads to.
func normalize(v reflect.Value) {
	switch v.Kind() {
	case reflect.Slice:
		items := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
		reflect.Copy(items, v)
		v.Set(items)
		for i := range v.Len() {
			normalize(v.Index(i))
		}
	case reflect.Struct:
		switch value := v.Addr().Interface().(type) {
		case *time.Time:
			if *value = value.UTC(); value.Year() < 0 || value.Year() > 9999 {
				*value = time.Time{} // RFC 3339 cannot say it, and it must not cost the report
			}
			return
		case *analyzers.Evidence:
			// Matched words that the quote lacks may hold a secret that was redacted only in the full line.
			if !strings.Contains(value.Text, value.Matched) {
				value.Matched = ""
			}
		}
		for i := range v.NumField() {
			if field := v.Field(i); field.CanSet() {
				normalize(field)
			}
		}
	case reflect.Pointer:
		if !v.IsNil() {
			v.Set(normalized(v.Elem()).Addr())
		}
	}
}

// Load reads a report saved in the json format. It ignores fields that it does not know.
func Load(r io.Reader) (*analyzers.Report, error) {
	// PowerShell's > saves UTF-16 with a byte order mark.
	decoder := json.NewDecoder(bufio.NewReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop))))
	var raw json.RawMessage
	var syntax *json.SyntaxError
	switch err := decoder.Decode(&raw); {
	case errors.Is(err, io.EOF):
		return nil, notReport("it is empty")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the report is cut short")
	case errors.As(err, &syntax):
		return nil, notReport(fmt.Sprintf("it is not JSON at byte %d", syntax.Offset))
	case err != nil:
		return nil, err
	}
	var head struct {
		SchemaVersion int `json:"schema_version"`
	}
	if json.Unmarshal(raw, &head) != nil || head.SchemaVersion < 1 {
		return nil, notReport("it has no schema_version")
	}
	if head.SchemaVersion > newestSchema {
		return nil, fmt.Errorf("the report has schema_version %d, and this nodesleuth reads up to %d: use a newer nodesleuth", head.SchemaVersion, newestSchema)
	}
	var report analyzers.Report
	if err := json.Unmarshal(raw, &report); err != nil {
		return nil, fmt.Errorf("the report is damaged: %s", printable.Line(err.Error()))
	}
	switch report.Verdict {
	case analyzers.RootCauseFound, analyzers.Undetermined, analyzers.NoProblemFound, analyzers.NothingRecognized:
	default:
		return nil, notReport("it has no known verdict")
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, errors.New("more follows the report: give one report at a time")
	}
	return &report, nil
}

func notReport(why string) error {
	return fmt.Errorf("not a nodesleuth report: %s; save one with: nodesleuth analyze PATH -o report.json", why)
}
