package main

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
)

func TestHealthExitsWithTheBotsAnswer(t *testing.T) {
	t.Parallel()
	var well atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !well.Load() || r.URL.Path != "/healthz" {
			http.Error(w, "the reason", http.StatusServiceUnavailable)
		}
	}))
	defer server.Close()
	port := strings.TrimPrefix(server.URL, "http://127.0.0.1")
	invoke(t, nil, "", "health", "--listen", port).expect(t, exitFailed, "503", "the reason")
	well.Store(true)
	invoke(t, map[string]string{"WARPDEALER_LISTEN": "0.0.0.0" + port}, "", "health").expect(t, 0, "ok")
	invoke(t, nil, "", "health").expect(t, exitFailed, "is not set")
	invoke(t, nil, "", "health", "--listen", token).expect(t, exitFailed, "an address and a port")
}
