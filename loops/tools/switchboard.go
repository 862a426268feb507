//go:build ignore

// Switchboard spares mutate.sh a compilation for each mutant, which would take ten times as long as its tests.
//
//	switchboard wire SITES           rewrites this folder's package so that $MUTANT can replace any one operator
//	switchboard find SITES ORIGINAL  prints the $MUTANT that makes ORIGINAL what this folder is, or fails
//
// An operator in a constant cannot be switched at run time, so such a mutant is still compiled.
package main

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const switches = `package loops

import ("cmp"; "os"; "strings")

var mutantSite, mutantOperator, _ = strings.Cut(os.Getenv("MUTANT"), " ")

type switchable interface{ ~int | ~int8 | ~int32 | ~int64 | ~uint8 | ~uint32 | ~uint64 }

func operatorAt(site, written string) string {
	if site == mutantSite { return mutantOperator }
	return written
}

func switchedEqual(site string, result bool) bool { return result != (site == mutantSite) }

func switchedOrder[T cmp.Ordered](site, written string, a, b T) bool {
	switch operatorAt(site, written) {
	case "<": return a < b
	case "<=": return a <= b
	case ">": return a > b
	}
	return a >= b
}

func switchedSum[T switchable](site, written string, a, b T) T {
	switch operatorAt(site, written) {
	case "+": return a + b
	case "-": return a - b
	case "*": return a * b
	case "/": return a / b
	}
	return a % b
}
`

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	if os.Args[1] == "wire" {
		wire(os.Args[2])
		return
	}
	sites := strings.Fields(string(must(os.ReadFile(os.Args[2]))))
	for _, name := range must(filepath.Glob("*.go")) {
		site, operator := difference(name, must(os.ReadFile(filepath.Join(os.Args[3], name))), must(os.ReadFile(name)))
		if slices.Contains(sites, site) {
			fmt.Println(site, operator)
			return
		}
	}
	os.Exit(1)
}

// difference is the place of the first token that differs, and what it has become.
func difference(name string, original, mutant []byte) (site string, operator token.Token) {
	if bytes.Equal(original, mutant) {
		return "", token.ILLEGAL
	}
	files := token.NewFileSet()
	var was, is scanner.Scanner
	was.Init(files.AddFile(name, -1, len(original)), original, nil, 0)
	is.Init(files.AddFile(name, -1, len(mutant)), mutant, nil, 0)
	for {
		at, written, _ := was.Scan()
		if _, operator, _ = is.Scan(); operator != written || written == token.EOF {
			return files.Position(at).String(), operator
		}
	}
}

// splice replaces some bytes of a file.
type splice struct {
	at     token.Pos
	length int
	text   string
}

func wire(sitesFile string) {
	files := token.NewFileSet()
	var trees []*ast.File
	for _, name := range must(build.ImportDir(".", 0)).GoFiles {
		trees = append(trees, must(parser.ParseFile(files, name, nil, 0)))
	}
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	must((&types.Config{Importer: importer.ForCompiler(files, "source", nil)}).Check("loops", files, trees, info))

	var sites []string
	for _, tree := range trees {
		var splices []splice
		for node := range ast.Preorder(tree) {
			if at, more := splicesFor(node, info, files); more != nil {
				sites, splices = append(sites, files.Position(at).String()), append(splices, more...)
			}
		}
		file := files.File(tree.Pos())
		source := must(os.ReadFile(file.Name()))
		slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.length, b.length)) })
		for _, s := range slices.Backward(splices) {
			source = slices.Replace(source, file.Offset(s.at), file.Offset(s.at)+s.length, []byte(s.text)...)
		}
		check(os.WriteFile(file.Name(), source, 0o644))
	}
	check(os.WriteFile("switches.go", []byte(switches), 0o644))
	check(os.WriteFile(sitesFile, []byte(strings.Join(sites, "\n")), 0o644))
}

// splicesFor turns an operator into a call of its switch, if it has one.
func splicesFor(node ast.Node, info *types.Info, files *token.FileSet) (token.Pos, []splice) {
	call := func(name string, at token.Pos, op token.Token) string {
		return fmt.Sprintf("%s(%q, %q, ", name, files.Position(at), op)
	}
	isVariable := func(e ast.Expr) bool { return info.Types[e].Value == nil }
	isWhole := func(e ast.Expr) bool {
		basic, _ := info.TypeOf(e).Underlying().(*types.Basic)
		return basic != nil && basic.Info()&types.IsInteger != 0
	}
	closing := splice{node.End(), 0, ")"}
	switch n := node.(type) {
	case *ast.UnaryExpr:
		if n.Op == token.SUB && isVariable(n) && isWhole(n) {
			return n.OpPos, []splice{{n.OpPos, 1, call("switchedSum", n.OpPos, n.Op) + "0, "}, closing}
		}
	case *ast.BinaryExpr:
		comma := splice{n.OpPos, len(n.Op.String()), ","}
		switch {
		case !isVariable(n):
		case n.Op == token.EQL || n.Op == token.NEQ:
			return n.OpPos, []splice{{n.Pos(), 0, fmt.Sprintf("switchedEqual(%q, ", files.Position(n.OpPos))}, closing}
		case slices.Contains([]token.Token{token.LSS, token.LEQ, token.GTR, token.GEQ}, n.Op):
			return n.OpPos, []splice{{n.Pos(), 0, call("switchedOrder", n.OpPos, n.Op)}, comma, closing}
		case token.ADD <= n.Op && n.Op <= token.REM && isWhole(n):
			return n.OpPos, []splice{{n.Pos(), 0, call("switchedSum", n.OpPos, n.Op)}, comma, closing}
		}
	}
	return token.NoPos, nil
}
