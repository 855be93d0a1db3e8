package openapi

import (
	"cmp"
	"encoding"
	"go/token"
	"path"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/nurikabe-race/nurikabe/engine"
)

// schemas collects a schema for each exported type that a route takes or sends.
type schemas struct {
	root   string
	named  openapi3.Schemas
	source map[string]*source // by package
	err    error
}

func newSchemas(root string) *schemas {
	return &schemas{root: root, named: openapi3.Schemas{}, source: map[string]*source{}}
}

// of returns a type's schema as encoding/json treats it. In a request, every field is optional.
func (s *schemas) of(t reflect.Type, request bool) *openapi3.SchemaRef {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t == reflect.TypeFor[time.Time]() {
		return openapi3.NewDateTimeSchema().NewRef()
	}
	if t == reflect.TypeFor[engine.Mark]() { // numbers in Go, and words in JSON
		return openapi3.NewStringSchema().WithEnum(engine.Empty.String(), engine.Sea.String(), engine.Island.String()).NewRef()
	}
	found := s.sourceOf(t)
	if !token.IsExported(t.Name()) || strings.Contains(t.Name(), "[") || t.Kind() != reflect.Struct && len(found.values[t.Name()]) == 0 {
		return s.shape(t, request).NewRef()
	}
	// Most names recur in several packages.
	prefix := cases.Title(language.English).String(path.Base(t.PkgPath()))
	name := t.Name()
	if !strings.HasPrefix(name, prefix) {
		name = prefix + name
	}
	if s.named[name] == nil {
		s.named[name] = &openapi3.SchemaRef{} // a type may hold itself
		schema := s.shape(t, request)
		schema.Description, schema.Enum = found.comments[t.Name()], found.values[t.Name()]
		s.named[name].Value = schema
	}
	return openapi3.NewSchemaRef("#/components/schemas/"+name, s.named[name].Value)
}

func (s *schemas) shape(t reflect.Type, request bool) *openapi3.Schema {
	switch zero := reflect.Zero(t); {
	case t.Kind() == reflect.String || t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return openapi3.NewStringSchema()
	case t.Kind() == reflect.Bool:
		return openapi3.NewBoolSchema()
	case zero.CanInt() || zero.CanUint():
		return openapi3.NewIntegerSchema()
	case zero.CanFloat():
		return openapi3.NewFloat64Schema()
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		schema := openapi3.NewArraySchema()
		schema.Items = s.of(t.Elem(), request)
		return schema
	case t.Kind() == reflect.Map:
		schema := openapi3.NewObjectSchema()
		schema.AdditionalProperties.Schema = s.of(t.Elem(), request)
		return schema
	case t.Kind() == reflect.Struct:
		schema := openapi3.NewObjectSchema()
		s.addFields(schema, t, request)
		return schema
	}
	return openapi3.NewSchema() // anything
}

func (s *schemas) addFields(object *openapi3.Schema, t reflect.Type, optional bool) {
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case field.Anonymous && name == "" && field.Type.Kind() == reflect.Pointer:
			s.addFields(object, field.Type.Elem(), true)
		case field.Anonymous && name == "":
			s.addFields(object, field.Type, optional)
		case field.IsExported() && name != "-":
			name = cmp.Or(name, field.Name)
			required := !optional && options == ""
			schema := s.of(field.Type, optional)
			comment, nullable := s.sourceOf(t).comments[t.Name()+"."+field.Name], required && field.Type.Kind() == reflect.Pointer
			if schema.Ref != "" && (comment != "" || nullable) { // a reference can have nothing beside it
				schema = (&openapi3.Schema{AllOf: openapi3.SchemaRefs{schema}}).NewRef()
			}
			if schema.Ref == "" {
				schema.Value.Description, schema.Value.Nullable = comment, nullable
			}
			object.Properties[name] = schema
			if required && !slices.Contains(object.Required, name) {
				object.Required = append(object.Required, name)
			}
		}
	}
}
