package realtime_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"

	"github.com/nurikabe-race/nurikabe/realtime"
)

func Example() {
	folder, err := os.MkdirTemp("", "nurikabe")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)

	ctx := context.Background()
	server, err := realtime.New(ctx, realtime.Config{Database: filepath.Join(folder, "games.db")})
	if err != nil {
		fmt.Println(err)
		return
	}
	response := httptest.NewRecorder()
	server.Handler().ServeHTTP(response,
		httptest.NewRequest(http.MethodPost, "/api/v1/games", strings.NewReader(`{"mode":"solo","size":6}`)))
	fmt.Println(response.Code, server.Shutdown(ctx))
	// Output: 201 <nil>
}
