package standin

import "net/http"

func (s *Server) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /ws/", s.serveGateway)
	return mux
}
