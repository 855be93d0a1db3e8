package openapi

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strings"
)

const module = "github.com/nurikabe-race/nurikabe/"

// source is what only a package's files tell.
type source struct {
	comments map[string]string // of "Type" and "Type.Field"
	values   map[string][]any  // the string constants of each type
}

func (s *schemas) sourceOf(t reflect.Type) *source {
	if known := s.source[t.PkgPath()]; known != nil {
		return known
	}
	found := &source{map[string]string{}, map[string][]any{}}
	s.source[t.PkgPath()] = found
	folder, ours := strings.CutPrefix(t.PkgPath(), module)
	if !ours {
		return found
	}
	names, err := filepath.Glob(filepath.Join(s.root, folder, "*.go"))
	s.err = errors.Join(s.err, err)
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
		if err != nil {
			s.err = errors.Join(s.err, err)
			continue
		}
		for _, declaration := range file.Decls {
			if group, ok := declaration.(*ast.GenDecl); ok {
				found.read(group)
			}
		}
	}
	return found
}

func (s *source) read(group *ast.GenDecl) {
	for _, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			s.comments[spec.Name.Name] = text(group.Doc, spec.Doc)
			if object, ok := spec.Type.(*ast.StructType); ok {
				for _, field := range object.Fields.List {
					for _, name := range field.Names {
						s.comments[spec.Name.Name+"."+name.Name] = text(field.Doc, field.Comment)
					}
				}
			}
		case *ast.ValueSpec:
			typeName, typed := spec.Type.(*ast.Ident)
			if group.Tok != token.CONST || !typed {
				continue
			}
			if literal, ok := spec.Values[0].(*ast.BasicLit); ok && literal.Kind == token.STRING {
				s.values[typeName.Name] = append(s.values[typeName.Name], strings.Trim(literal.Value, `"`))
			}
		}
	}
}

func text(above, beside *ast.CommentGroup) string {
	return strings.Join(strings.Fields(above.Text()+beside.Text()), " ")
}
