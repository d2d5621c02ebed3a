// Package texttest finds the messages in the source, and makes languages that show
// what bypasses the catalogue and what is cut off.
package texttest

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"example.com/arcade/internal/text"
)

// A Use is a call that makes a message.
type Use struct {
	// One is set for a plural, and Sense by [text.Sense].
	Sense, One, Format string
	Place              token.Position
}

// Key returns what a catalogue lists the message under.
func (u Use) Key() string { return text.Key(u.Sense, u.Format) }

// Uses lists the calls in the product's source, file by file. It fails if one has a
// format that is no literal.
func Uses() ([]Use, error) { return uses() }

var uses = sync.OnceValues(func() ([]Use, error) {
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return nil, err
	}
	root, f := os.DirFS(filepath.Dir(string(module))), finder{files: token.NewFileSet()}
	for _, dir := range []string{"internal", "pkg"} {
		f.faults = append(f.faults, fs.WalkDir(root, dir, func(name string, _ fs.DirEntry, err error) error {
			switch {
			case name == "internal/test":
				return fs.SkipDir
			case err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
				return err
			}
			return f.read(root, name)
		}))
	}
	return f.uses, errors.Join(f.faults...)
})

type finder struct {
	files  *token.FileSet
	uses   []Use
	faults []error
}

func (f *finder) read(root fs.FS, name string) error {
	source, err := fs.ReadFile(root, name)
	if err != nil {
		return err
	}
	file, err := parser.ParseFile(f.files, name, source, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	for node := range ast.Preorder(file) {
		// A call that passes its arguments on is no message of its own.
		if call, ok := node.(*ast.CallExpr); ok && !call.Ellipsis.IsValid() {
			f.note(call, callee(call, file.Name.Name, strings.HasPrefix(name, "pkg/screen/")))
		}
	}
	return nil
}

// callee returns "package.Function" for what a call in a package calls.
func callee(call *ast.CallExpr, within string, board bool) string {
	switch fun := call.Fun.(type) {
	case *ast.Ident:
		return within + "." + fun.Name
	case *ast.SelectorExpr:
		if board && fun.Sel.Name == "Say" {
			return "Scene.Say"
		} else if pkg, ok := fun.X.(*ast.Ident); ok {
			return pkg.Name + "." + fun.Sel.Name
		}
	}
	return ""
}

func (f *finder) note(call *ast.CallExpr, callee string) {
	use := Use{Place: f.files.Position(call.Pos())}
	literal := func(arg int) (value string) {
		if lit, ok := call.Args[arg].(*ast.BasicLit); ok {
			value, _ = strconv.Unquote(lit.Value) // it has been parsed
		}
		if value == "" {
			f.faults = append(f.faults, fmt.Errorf("%s: %s needs a string literal", use.Place, callee))
		}
		return value
	}
	switch callee {
	case "text.New", "text.Errorf", "refusal.New", "Scene.Say":
		use.Format = literal(0)
	case "text.Plural":
		use.One, use.Format = literal(1), literal(2)
	case "text.Sense":
		use.Sense, use.Format = literal(0), literal(1)
	default:
		return
	}
	f.uses = append(f.uses, use)
}
