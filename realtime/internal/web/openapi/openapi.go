// Package openapi describes the server's routes and their Go types as an OpenAPI document.
// Descriptions and lists of values come from the source, so it runs in a test and never in the server.
package openapi

import (
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"regexp"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/goccy/go-yaml"

	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

const about = "The REST API. Moves go over the WebSocket that protocol.md describes. Responses may gain fields and values, " +
	"and clients ignore those that they do not know. Cells count from 0 in row order."

const aboutAccount = "The id of the player that the client means, or `nobody`, or `guest` for nobody or any guest. " +
	"If the cookie is another's, the request is refused with `login-changed` or `no-login`."

var pathParameter = regexp.MustCompile(`:(\w+)`)

// Describe returns the document as YAML. root is the folder of go.mod.
func Describe(operations []*web.Operation, root string) ([]byte, error) {
	types := newSchemas(root)
	failure := openapi3.NewResponse().WithDescription("A refusal or a failure. api.md has each code's status and cause.").
		WithJSONSchemaRef(types.of(reflect.TypeFor[web.Failure](), false))
	login := &openapi3.SecurityScheme{Type: "apiKey", In: "cookie", Name: "nurikabe", Description: "Set by the first request that needs a player."}
	document := &openapi3.T{
		OpenAPI:  "3.0.3",
		Info:     &openapi3.Info{Title: "Nurikabe Race", Version: "1", Description: about, License: &openapi3.License{Name: "MIT"}},
		Security: openapi3.SecurityRequirements{{"login": {}}, {}},
		Components: &openapi3.Components{
			Schemas:         types.named,
			SecuritySchemes: openapi3.SecuritySchemes{"login": {Value: login}},
			Parameters:      openapi3.ParametersMap{"account": {Value: query(web.Parameter{Name: "account", Text: aboutAccount})}},
			Responses:       openapi3.ResponseBodies{"Error": {Value: failure}},
		},
	}
	for _, o := range operations {
		if o.ID == "" {
			return nil, fmt.Errorf("the route %s %s has no Doc", o.Method, o.Path)
		}
		document.AddOperation(pathParameter.ReplaceAllString(o.Path, "{$1}"), o.Method, describe(o, types))
	}
	if types.err != nil {
		return nil, types.err
	}
	text, err := json.Marshal(document)
	if err != nil {
		return nil, err
	}
	text, err = yaml.JSONToYAML(text)
	return append([]byte("# Generated from the routes by `make openapi`. Do not edit.\n"), text...), err
}

func describe(o *web.Operation, types *schemas) *openapi3.Operation {
	summary, rest, _ := strings.Cut(o.Text, ". ")
	operation := &openapi3.Operation{OperationID: o.ID, Summary: strings.TrimSuffix(summary, "."), Description: rest}
	for _, name := range pathParameter.FindAllStringSubmatch(o.Path, -1) {
		operation.AddParameter(openapi3.NewPathParameter(name[1]).WithSchema(openapi3.NewStringSchema()))
	}
	for _, parameter := range o.Parameters {
		operation.AddParameter(query(parameter))
	}
	inAPI := strings.HasPrefix(o.Path, web.APIPrefix)
	if inAPI && !o.Anyone {
		operation.Parameters = append(operation.Parameters, &openapi3.ParameterRef{Ref: "#/components/parameters/account"})
	}
	if o.Body != nil {
		operation.RequestBody = &openapi3.RequestBodyRef{Value: openapi3.NewRequestBody().WithJSONSchemaRef(types.of(o.Body, true))}
	}

	success := openapi3.NewResponse().WithDescription(http.StatusText(o.Status))
	if o.Answer != nil {
		success.WithJSONSchemaRef(types.of(o.Answer, false))
	} else if o.ContentType != "" {
		success.Content = openapi3.Content{o.ContentType: {}}
	}
	failure := &openapi3.ResponseRef{Ref: "#/components/responses/Error"}
	if !inAPI {
		failure = &openapi3.ResponseRef{Value: openapi3.NewResponse().WithDescription("A page or a line of text that says what went wrong.")}
	}
	operation.Responses = openapi3.NewResponses(openapi3.WithStatus(o.Status, &openapi3.ResponseRef{Value: success}))
	operation.Responses.Set("default", failure)
	return operation
}

func query(p web.Parameter) *openapi3.Parameter {
	schema := openapi3.NewStringSchema()
	if p.Number {
		schema = openapi3.NewIntegerSchema()
	}
	return openapi3.NewQueryParameter(p.Name).WithDescription(p.Text).WithSchema(schema)
}
