package browser

import (
	"cmp"
	"compress/gzip"
	"mime"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"hackdeck/web/site"
)

// Server is a static host on a free port. Caching the site costs more than most tests do, so it holds back the
// service worker until AllowCaching is called, as Phone.Cached and Phone.Offline do.
type Server struct {
	URL          string // of the site, ending in a slash
	AllowCaching func()

	caching    chan struct{}
	http       *httptest.Server
	disrupted  atomic.Bool // it has been stopped or has cut a download, so failed requests are to be expected
	compresses atomic.Bool

	mutex    sync.Mutex
	files    site.Files
	cut      string
	once     bool
	requests []string
}

// Serve hosts a site under a path such as "/" or "/games/hackdeck/", until the test ends.
func Serve(t testing.TB, files site.Files, path string) *Server {
	s := &Server{files: files, caching: make(chan struct{})}
	s.AllowCaching = sync.OnceFunc(func() { close(s.caching) })
	s.http = httptest.NewServer(http.StripPrefix(strings.TrimSuffix(path, "/"), http.HandlerFunc(s.serve)))
	s.URL = s.http.URL + path
	t.Cleanup(s.Stop)
	return s
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "sw.js" {
		select {
		case <-s.caching:
		case <-r.Context().Done():
			return
		}
	}
	s.mutex.Lock()
	s.requests = append(s.requests, name)
	files, cut := s.files, s.cut != "" && strings.HasSuffix(name, s.cut)
	if cut && s.once {
		s.cut = ""
	}
	s.mutex.Unlock()

	switch {
	case cut:
		w.Header().Set("Content-Length", strconv.Itoa(len(files[name])))
		_, _ = w.Write(files[name][:len(files[name])/2]) // a short body makes net/http drop the connection
	case s.compresses.Load() && strings.HasPrefix(name, "assets/"):
		w.Header().Set("Content-Type", cmp.Or(mime.TypeByExtension(filepath.Ext(name)), "application/octet-stream"))
		w.Header().Set("Content-Encoding", "gzip")
		packer := gzip.NewWriter(w)
		_, _ = packer.Write(files[name]) // the browser reports a failed download
		_ = packer.Close()
	default:
		files.ServeHTTP(w, r)
	}
}

// Compress makes the host gzip the assets as it sends them.
func (s *Server) Compress() { s.compresses.Store(true) }

// Stop takes the host off the network. A browser's own offline switch would not reach the service worker.
func (s *Server) Stop() {
	s.disrupted.Store(true)
	s.http.CloseClientConnections()
	s.AllowCaching() // Close would wait for a request that is held back
	s.http.Close()
}

// Publish replaces the site.
func (s *Server) Publish(files site.Files) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.files = files
}

// CutOnce is Cut for the next such download only.
func (s *Server) CutOnce(suffix string) {
	s.Cut(suffix)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.once = true
}

// Cut breaks off half-way each download whose name has a suffix, such as ".bin". An empty suffix mends it.
func (s *Server) Cut(suffix string) {
	s.disrupted.Store(true)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.cut, s.once = suffix, false
}

// Requests lists the files asked for so far, in order. The site's own address is "".
func (s *Server) Requests() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.requests)
}
