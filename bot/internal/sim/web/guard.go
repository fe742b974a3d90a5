package web

import (
	"net"
	"net/http"
	"slices"
)

// policy lets the page run its own files and nothing else. Trusted types make the
// browser refuse any attempt to turn a string into markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// guard keeps other sites out. There is no login, so a page elsewhere must not be
// able to post here, nor read by pointing its own name at loopback.
func guard(address string, next http.Handler) http.Handler {
	ip, port, _ := net.SplitHostPort(address)
	hosts := []string{address, "localhost:" + port}
	if port == "80" { // which browsers leave out
		hosts = append(hosts, ip, "localhost")
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cache-Control", "no-store")
		switch {
		case !slices.Contains(hosts, r.Host):
			http.Error(w, "this table only answers at http://"+address, http.StatusForbidden)
		case !fromOwnPage(r):
			http.Error(w, "this table only answers its own page", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// fromOwnPage relies on browsers naming the origin of every POST, and of every
// read by another site's script.
func fromOwnPage(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	return origin == "http://"+r.Host || origin == "" && r.Method == http.MethodGet
}
