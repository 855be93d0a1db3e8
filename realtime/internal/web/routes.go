package web

import (
	"context"
	"fmt"
	"net/http"
	"reflect"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/feed"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// APIPrefix begins the address of every REST route.
const APIPrefix = "/api/v1"

// None is the answer of a route that has no body to send.
type None struct{}

// Done is how a handler that answers [None] returns.
func Done(err error) (None, error) { return None{}, err }

// Operation is a route, with what docs/openapi.yaml says of it.
type Operation struct {
	Method, Path string
	ID, Text     string // the first sentence of Text is its summary
	Parameters   []Parameter
	Body, Answer reflect.Type // nil if there is none, or it is not JSON
	Status       int
	ContentType  string // of an answer that is not JSON
	Anyone       bool
}

// Parameter is one of a route's query.
type Parameter struct {
	Name, Text string
	Number     bool
}

// Operations returns the routes, in the order in which they were added.
func (s *Server) Operations() []*Operation { return s.operations }

func (s *Server) describe(method, path string) *Operation {
	o := &Operation{Method: method, Path: path, Status: http.StatusOK}
	s.operations = append(s.operations, o)
	return o
}

// Doc names and describes the route.
func (o *Operation) Doc(id, text string) *Operation {
	o.ID, o.Text = id, text
	return o
}

// Query describes a parameter.
func (o *Operation) Query(name, text string) *Operation {
	o.Parameters = append(o.Parameters, Parameter{Name: name, Text: text})
	return o
}

// QueryNumber describes a parameter that is a whole number.
func (o *Operation) QueryNumber(name, text string) *Operation {
	o.Parameters = append(o.Parameters, Parameter{Name: name, Text: text, Number: true})
	return o
}

// Paged describes the parameter that [Request.Page] reads.
func (o *Operation) Paged() *Operation {
	return o.QueryNumber("page", fmt.Sprintf("From 1. A page has %d rows.", PageSize))
}

// Replies sets the status of a success.
func (o *Operation) Replies(status int) *Operation {
	o.Status = status
	return o
}

// Sends describes an answer that is not JSON.
func (o *Operation) Sends(contentType string) *Operation {
	o.ContentType = contentType
	return o
}

// ForAnyone marks a route that acts for no player, and so goes on working in a page
// whose account has changed.
func (o *Operation) ForAnyone() *Operation {
	o.Anyone = true
	return o
}

// Raw adds a route, such as "GET /auth/:provider", whose handler writes its own answer.
// It does not identify the caller.
func (s *Server) Raw(route string, handler func(*Request) error) *Operation {
	method, path, _ := strings.Cut(route, " ")
	o := s.describe(method, path)
	s.router.Handle(method, path, s.handle(func(c *gin.Context) error {
		c.Header("Cache-Control", "no-store")
		r := s.newRequest(c)
		r.forAnyone = o.Anyone
		return handler(r)
	}))
	return o
}

// API is [Server.Raw] for a route under [APIPrefix], with the caller identified.
func (s *Server) API(route string, handler func(*Request) error) *Operation {
	return s.Raw(strings.Replace(route, " ", " "+APIPrefix, 1), func(r *Request) error {
		if err := r.Identify(); err != nil {
			return err
		}
		return handler(r)
	})
}

// Encoded is a T that is JSON already.
type Encoded[T any] []byte

func (Encoded[T]) decoded() reflect.Type { return reflect.TypeFor[T]() }

type encoded interface {
	decoded() reflect.Type
	bytes() []byte
}

func (e Encoded[T]) bytes() []byte { return e }

// Route adds a REST route, such as "GET /games/:id", that answers with JSON.
func Route[T any](s *Server, route string, handler func(*Request) (T, error)) *Operation {
	var o *Operation
	o = s.API(route, func(r *Request) error {
		value, err := handler(r)
		if err != nil {
			return err
		}
		switch answer := any(value).(type) {
		case None:
			r.Status(o.Status)
		case encoded:
			r.Data(o.Status, "application/json; charset=utf-8", answer.bytes())
		default:
			r.JSON(o.Status, value)
		}
		return nil
	})
	switch answer := any(*new(T)).(type) {
	case None:
		o.Status = http.StatusNoContent
	case encoded:
		o.Answer = answer.decoded()
	default:
		o.Answer = reflect.TypeFor[T]()
	}
	return o
}

// RouteWithBody is [Route] for a request that has JSON too. An empty body is a zero B.
func RouteWithBody[B, T any](s *Server, route string, handler func(*Request, B) (T, error)) *Operation {
	o := Route(s, route, func(r *Request) (none T, err error) {
		var body B
		if err := readJSON(r.Context, &body); err != nil {
			return none, err
		}
		return handler(r, body)
	})
	o.Body = reflect.TypeFor[B]()
	return o
}

// ByID makes a handler of a use case that takes the id in the route.
func ByID[T any](useCase func(context.Context, *player.Player, string) (T, error)) func(*Request) (T, error) {
	return func(r *Request) (T, error) { return useCase(r.Ctx, r.Player, r.Param("id")) }
}

// ForCaller makes a handler of a use case that takes only the caller.
func ForCaller[T any](useCase func(context.Context, *player.Player) (T, error)) func(*Request) (T, error) {
	return func(r *Request) (T, error) { return useCase(r.Ctx, r.Player) }
}

// A TopicFinder returns the topic that a page asks for as "KIND/id", or refuses the caller.
// The topic must not keep the request.
type TopicFinder func(r *Request, id string) (feed.Topic, error)

// Topic lets pages follow the topics of a kind.
func (s *Server) Topic(kind string, find TopicFinder) { s.topics[kind] = find }

// FindTopic returns the topic of a name such as "party/BCDFGH".
func (r *Request) FindTopic(name string) (feed.Topic, error) {
	kind, id, _ := strings.Cut(name, "/")
	find := r.server.topics[kind]
	if find == nil {
		return feed.Topic{}, fault.Invalid("there is no topic %.20q", kind)
	}
	return find(r, id)
}
