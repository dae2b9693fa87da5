package expr

import (
	"testing"

	"cel.dev/cel-go/common/debug"
)

// Stored signatures were written for the environment's own parser.
func TestTheFastParserAgreesWithTheEnvironments(t *testing.T) {
	env, err := environment()
	if err != nil {
		t.Fatal(err)
	}
	for _, source := range []string{
		`a && b || !c && (d ? e : f ? g : h)`, `1 + 2 * -3 % 4 - -x / 0x1F >= 2u == (1.5e3 < .5)`, `--1 == !!true`, `-9223372036854775808`,
		`it.?a[?"b"].orValue([?x.?y, 1,]).size() in {"k": 1, ?"l": m.?n,}`, `has(it.a.b) && .a.b == null`,
		`l.all(x, x.exists_one(y, y > 1)) && l.map(x, x > 0, x).filter(x, x in l).exists(x, x)`, `o.optMap(x, x + 1).optFlatMap(x, x)`,
		`l.sortBy(x, x.n).distinct().join(", ").replace("a", "b")`, `r"\d+" + '\x41\u00e9\101\n' + """a"b""" + R'''\''' + string(b"\xff")`,
		"a // why\n && b", "it.`a-b`", "it.in", "it.namespace", "namespace", "it.metadata.labels['a/b']", `"é" + x`,
		``, `a &&`, `a b`, `(a`, `"open`, `a.`, `a ? b`, `has(a)`, `1..2`, `a = b`,
	} {
		want, issues := env.Parse(source)
		got, err := parse(source)
		switch {
		case (err == nil) != (issues.Err() == nil):
			t.Errorf("%s: got the error %v, want %v", source, err, issues.Err())
		case err == nil && debug.ToDebugString(got.Expr()) != debug.ToDebugString(want.NativeRep().Expr()):
			t.Errorf("%s: got %s, want %s", source, debug.ToDebugString(got.Expr()), debug.ToDebugString(want.NativeRep().Expr()))
		}
	}
}
