package realtime

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web/openapi"
)

// apiDocs is what docs/ promises of the REST API.
type apiDocs struct {
	spec   *openapi3.T
	router routers.Router
	manual string
}

var loadAPIDocs = sync.OnceValues(func() (*apiDocs, error) {
	spec, err := openapi3.NewLoader().LoadFromFile("../docs/openapi.yaml")
	if err != nil {
		return nil, err
	}
	spec.Servers = nil
	router, err := legacy.NewRouter(spec) // which also validates the file
	manual, readErr := os.ReadFile("../docs/api.md")
	return &apiDocs{spec, router, string(manual)}, errors.Join(err, readErr)
})

// succeeded holds the id of each operation that a test has seen work.
var succeeded sync.Map

// untriedOperations lists those that no test has seen work.
func untriedOperations() (untried []string) {
	docs, _ := loadAPIDocs() // the tests have reported any error
	for _, item := range docs.spec.Paths.Map() {
		for _, operation := range item.Operations() {
			if _, ok := succeeded.Load(operation.OperationID); !ok {
				untried = append(untried, operation.OperationID)
			}
		}
	}
	return untried
}

// holdToOpenAPI is applied to every request that this package's tests make.
func holdToOpenAPI(t *testing.T, sent string, response *http.Response, body []byte) {
	t.Helper()
	docs, err := loadAPIDocs()
	if err != nil {
		t.Errorf("docs/openapi.yaml: %v", err)
		return
	}
	operation, err := docs.check(sent, response, body)
	if err != nil {
		t.Errorf("%s %s differs from docs/openapi.yaml: %.600v", response.Request.Method, response.Request.URL.Path, err)
	} else if response.StatusCode < http.StatusBadRequest {
		succeeded.Store(operation, true)
	}
}

func (d *apiDocs) check(sent string, response *http.Response, body []byte) (operation string, err error) {
	ctx := context.Background()
	request := response.Request.Clone(ctx)
	request.Body, request.GetBody = io.NopCloser(strings.NewReader(sent)), nil
	if sent == "" {
		request.Body = http.NoBody
	}
	if request.Header.Get("Content-Type") == "" {
		request.Header.Set("Content-Type", "application/json")
	}
	route, parameters, _ := d.router.FindRoute(request)
	if route == nil {
		return "", nil // a page, or a deliberate miss
	}
	options := &openapi3filter.Options{IncludeResponseStatus: true, SkipSettingDefaults: true, AuthenticationFunc: openapi3filter.NoopAuthenticationFunc}
	asked := &openapi3filter.RequestValidationInput{Request: request, PathParams: parameters, Route: route, Options: options}
	answered := &openapi3filter.ResponseValidationInput{RequestValidationInput: asked, Status: response.StatusCode, Header: response.Header, Options: options}
	if err := openapi3filter.ValidateResponse(ctx, answered.SetBodyBytes(body)); err != nil {
		return "", err
	}
	described := route.Operation.Responses.Status(response.StatusCode)
	if response.StatusCode < http.StatusBadRequest {
		if described == nil {
			return "", fmt.Errorf("status %d is not described", response.StatusCode)
		}
		err = openapi3filter.ValidateRequest(ctx, asked)
	} else if described == nil {
		described = route.Operation.Responses.Default()
	}
	if content := described.Value.Content.Get("application/json"); content != nil {
		var value object
		err = errors.Join(err, json.Unmarshal(body, &value), undescribed("", map[string]any(value), content.Schema.Value))
		row := fmt.Sprintf("(?m)^\\| %d \\|[^|]*`%s`", response.StatusCode, value.text("error", "code"))
		if value["error"] != nil && !regexp.MustCompile(row).MatchString(d.manual) {
			err = errors.Join(err, fmt.Errorf("docs/api.md does not list %d %s", response.StatusCode, body))
		}
	}
	return route.Operation.OperationID, err
}

// undescribed finds fields that the schema lacks. The file itself must allow
// them, so that clients made from it accept later versions.
func undescribed(path string, value any, schema *openapi3.Schema) (err error) {
	if schema.Type == nil && len(schema.AllOf) == 0 {
		return nil // described as anything
	}
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			err = errors.Join(err, undescribed(path, item, schema.Items.Value))
		}
	case map[string]any:
		for name, field := range value {
			if property := properties(schema)[name]; property == nil && schema.AdditionalProperties.Schema != nil {
				continue
			} else if property == nil {
				err = errors.Join(err, fmt.Errorf("the field %s.%s is not described", path, name))
			} else {
				err = errors.Join(err, undescribed(path+"."+name, field, property.Value))
			}
		}
	}
	return err
}

func properties(schema *openapi3.Schema) openapi3.Schemas {
	all := openapi3.Schemas{}
	maps.Copy(all, schema.Properties)
	for _, part := range schema.AllOf {
		maps.Copy(all, properties(part.Value))
	}
	return all
}

func mustLoadAPIDocs(t *testing.T) *apiDocs {
	t.Helper()
	docs, err := loadAPIDocs()
	if err != nil {
		t.Fatal(err)
	}
	return docs
}

var update = flag.Bool("update", false, "rewrite docs/openapi.yaml")

func TestOpenAPIIsWhatTheRoutesSay(t *testing.T) {
	t.Parallel()
	const file = "../docs/openapi.yaml"
	want, err := openapi.Describe(featuretest.Open(t, dbtest.SQLite(t)).Web.Operations(), "..")
	if err != nil {
		t.Fatal(err)
	}
	if *update {
		if err := os.WriteFile(file, want, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(file); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s is out of date: run `make openapi` (%v)", file, err)
	}
}

func TestTheOpenAPICheckFindsDifferences(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		status     int
		body, want string
	}{
		{200, `{"status":"waiting","waited":0}`, "others"},
		{200, `{"status":"asleep","waited":0,"others":0}`, "status"},
		{200, `{"status":"waiting","waited":0,"others":0,"secret":1}`, ".secret"},
		{202, `{"error":{"code":"banned","message":"no"}}`, "status 202"},
		{409, `{"error":{"code":"banned","message":"no"}}`, "api.md"},
	} {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, "http://site/api/v1/match", nil)
		response := &http.Response{Request: request, StatusCode: c.status, Header: http.Header{"Content-Type": {"application/json"}}}
		if _, err := mustLoadAPIDocs(t).check("", response, []byte(c.body)); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%d %s: got %v, want a word of %q", c.status, c.body, err, c.want)
		}
	}
}

func TestTheBasicOperationsWorkAsDescribed(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t), SignIn: startIssuer(t)})
	ana, ben := n.visitor().signInDemo("Ana"), n.visitor()
	ben.arriveAt(ben.consent("/"))
	ben.call("PATCH", "/me", `{"name":"Ben"}`)

	race := "/games/" + ana.create(`{"mode":"race","size":6}`)
	ana.call("PATCH", race, `{"difficulty":"easy","showBoards":false}`)
	ben.call("POST", race+"/join", "")
	ana.call("POST", race+"/computers", `{"level":1}`)
	ana.call("POST", "/match", "")
	ana.call("DELETE", "/match", "")

	id := ana.create(`{"mode":"daily","size":6}`)
	socket, snapshot := ana.connect(id, `{}`)
	succeeded.Store("openSocket", true)
	socket.move(1, "island", seaOf(t, snapshot)[0])
	socket.move(2, "sea", seaOf(t, snapshot)...)
	socket.next("finished", `{}`)
	for _, path := range []string{
		race, race + "/qr", race + "/latest", "/games/" + id + "/replay", "/games/" + id + "/review", "/games/" + id + "/result",
		"/games/" + ana.create(encode(object{"ghost": object{"game": id, "player": "p1"}})),
		"/me", "/me/export", "/players/" + ana.id(), "/leaderboards", "/ratings", "/daily", "/daily/leaderboard", "/daily/archive",
	} {
		ana.request("GET", "/api/v1"+path, "")
	}
	ana.request("GET", "/healthz", "")
	ana.request("GET", "/readyz", "")

	lobby, _ := ben.connect(strings.TrimPrefix(race, "/games/"), `{}`)
	host, _ := ana.connect(strings.TrimPrefix(race, "/games/"), `{}`)
	lobby.send(`{"type":"ready"}`)
	host.send(`{"type":"ready"}`)
	host.until(`{"phase":"playing"}`)
	host.send(`{"type":"give-up"}`)
	host.until(`{"players":[{"state":"gave-up"},{},{}]}`)
	ana.call("POST", race+"/rematch", "")
	ana.call("POST", "/logout", `{"everywhere":true}`)
	ben.call("DELETE", "/me", "")
}
