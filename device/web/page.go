package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"embed"
	"fmt"
	"net/http"
	"time"
)

//go:embed page openapi.yaml
var files embed.FS

func servePage(w http.ResponseWriter, r *http.Request) error {
	return serveFile(w, r, "page/"+cmp.Or(r.PathValue("file"), "index.html"))
}

func serveOpenAPI(w http.ResponseWriter, r *http.Request) error {
	w.Header().Set("Content-Type", "application/yaml")
	return serveFile(w, r, "openapi.yaml")
}

// serveFile has browsers ask each time whether the file has changed, so that an update shows at once.
func serveFile(w http.ResponseWriter, r *http.Request, name string) error {
	content, err := files.ReadFile(name)
	if err != nil {
		return notFound
	}
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", fmt.Sprintf(`"%.12x"`, sha256.Sum256(content)))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	return nil
}
