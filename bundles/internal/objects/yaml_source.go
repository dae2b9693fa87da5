package objects

import (
	"errors"
	"strconv"
	"strings"

	"github.com/nodesleuth/nodesleuth/internal/text/yamltree"
)

// Redaction leaves values such as ***HIDDEN***, which YAML takes for an alias, so
// a private-use character stands in for the stars during parsing.
const stars, starsStandIn = "**", "\ue000"

// A lineSpan is the place of one of the file's lines in a text.
type lineSpan struct{ number, start, end int }

// A yamlSource is the text of one YAML value. It finds the lines of its fields when they are asked for.
type yamlSource struct {
	text   string
	lines  []lineSpan
	parser *yamltree.Parser
	// root is the value of the first lines, and parsed is how many those are.
	root     *yamltree.Node
	parsed   int
	hasStars bool
}

func (s *yamlSource) line(i int) line {
	return line{Line: s.lines[i].number, Text: s.text[s.lines[i].start:s.lines[i].end]}
}

// parse reads the lines before the first mistake, and returns how many those are.
func (s *yamlSource) parse() int {
	const mostTries = 4
	count := len(s.lines)
	for try := 0; try < mostTries && count > 0; try++ {
		root, err := s.parser.Parse(s.repaired(count))
		if err == nil {
			s.root, s.parsed = root, count
			break
		}
		count--
		if syntax, ok := errors.AsType[*yamltree.SyntaxError](err); ok && syntax.Line > 1 {
			count = min(count, syntax.Line-1)
		}
	}
	return s.parsed
}

// repaired returns the first lines without the damage of copying and of redaction.
func (s *yamlSource) repaired(count int) string {
	text := s.text[:s.lines[count-1].end+1]
	if s.hasStars = strings.Contains(text, stars); s.hasStars {
		text = strings.ReplaceAll(text, stars, starsStandIn)
	}
	if strings.Contains(text, "\t") {
		// An editor may have made tabs of the indentation, which YAML forbids.
		var spaced strings.Builder
		for physical := range strings.Lines(text) {
			rest := strings.TrimLeft(physical, "\t")
			spaced.WriteString(strings.Repeat("  ", len(physical)-len(rest)))
			spaced.WriteString(rest)
		}
		text = spaced.String()
	}
	if count < 2 {
		return text
	}
	return strings.Repeat(" ", lostIndent(s.line(0).Text, s.line(1).Text)) + text
}

// lostIndent returns the indentation that copying took from the first line. That
// shows when it has a value of one word and the next line is a key further in.
func lostIndent(first, second string) int {
	key := strings.TrimLeft(first, "- ")
	if yamlKey(strings.TrimSpace(second)) == "" || len(strings.Fields(key)) != 2 {
		return 0
	}
	return max(0, indentOf(second)-(len(first)-len(key)))
}

// A yamlValue is a parsed value whose fields are decoded only as get asks for them.
type yamlValue struct {
	root *yamltree.Node
	in   *interner
	// hasStars says that some text holds starsStandIn.
	hasStars bool
}

func (v *yamlValue) get(path string) any {
	node := v.root
	for key := range strings.SplitSeq(path, ".") {
		i := childAt(node, key)
		if i < 0 {
			return nil
		}
		node = &node.Children[i]
	}
	return v.decode(node, 0)
}

// readYAML is read for a parsed source. A dump has more events than all other objects together, and few of
// their fields are read, so an event is not decoded as a whole.
func (r *Reader) readYAML(s *yamlSource, listKind string) bool {
	in := interners.Get().(*interner)
	defer interners.Put(in)
	unread := &yamlValue{s.root, in, s.hasStars}
	if unread.get("kind") == "Event" && r.eventObject(document{unread, s.locate}) {
		r.found("yaml")
		return true
	}
	return r.read(document{unread.decode(s.root, 0), s.locate}, listKind, "yaml")
}

// decode returns a value in the types of record.Object, without nulls.
func (v *yamlValue) decode(node *yamltree.Node, depth int) any {
	switch {
	case depth > maxDepth || node.IsNull():
		return nil
	case node.Kind == yamltree.List:
		items := make([]any, 0, len(node.Children))
		for i := range node.Children {
			if item := v.decode(&node.Children[i], depth+1); item != nil {
				items = append(items, item)
			}
		}
		return items
	case node.Kind == yamltree.Map:
		fields := make(map[string]any, len(node.Children))
		for i := range node.Children {
			if field := v.decode(&node.Children[i], depth+1); field != nil {
				fields[v.in.copy(v.withStars(node.Children[i].Key))] = field
			}
		}
		return fields
	}
	if typed := node.Typed(); typed != nil {
		return typed
	}
	return v.in.value(v.withStars(node.Text))
}

func (v *yamlValue) withStars(text string) string {
	if !v.hasStars {
		return text
	}
	return strings.ReplaceAll(text, starsStandIn, stars)
}

// locate returns the line of a collection, or all the lines of a scalar.
func (s *yamlSource) locate(path ...string) line {
	node, end := s.root, s.parsed
	for _, step := range path {
		i := childAt(node, step)
		if i < 0 {
			break
		}
		if i+1 < len(node.Children) {
			end = min(end, int(node.Children[i+1].KeyLine)-1)
		}
		node = &node.Children[i]
	}
	first := min(int(node.KeyLine), s.parsed) - 1
	last := first
	for node.Kind == yamltree.Scalar && last+1 < end && s.lines[last+1].number == s.lines[last].number+1 {
		last++
	}
	text := strings.TrimRight(s.text[s.lines[first].start:s.lines[last].end], "\n")
	return line{Line: s.lines[first].number, Text: strings.Clone(text)}
}

// childAt returns the position of the child that step names in the decoded value, or -1.
func childAt(node *yamltree.Node, step string) int {
	position, key := 0, step
	if strings.IndexByte(step, stars[0]) >= 0 {
		key = strings.ReplaceAll(step, stars, starsStandIn)
	}
	for i := range node.Children {
		child := &node.Children[i]
		switch {
		case node.Kind == yamltree.Map:
			if child.Key == key && !child.IsNull() {
				return i
			}
		case child.IsNull():
		case strconv.Itoa(position) == step:
			return i
		default:
			position++
		}
	}
	return -1
}
