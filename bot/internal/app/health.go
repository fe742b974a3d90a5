package app

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"
)

// defaultStall outlasts several of the outbox's longest pauses.
const defaultStall = 2 * time.Minute

// health says what keeps the bot from serving players, if anything does.
func (a *App) health(stall time.Duration) error {
	if !a.connected.Load() {
		return errors.New("the gateway is not connected")
	}
	if !a.started.Load() {
		return errors.New("the slash commands are not registered yet")
	}
	if err := a.client.SecondCopy(); err != nil {
		return err
	}
	if d := a.dealer.Outbox.Stalled(); d > cmp.Or(stall, defaultStall) {
		return fmt.Errorf("messages are owed, and none has been delivered for %s", d.Round(time.Second))
	}
	return nil
}

// serveHealth answers /healthz on an address, until stop is called.
func serveHealth(address string, health func() error) (stop func(), err error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("serve /healthz: %w: choose another WARPDEALER_LISTEN (--listen)", err)
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if err := health(); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	const timeout = 5 * time.Second
	server := &http.Server{Handler: mux, ReadHeaderTimeout: timeout, ReadTimeout: timeout, WriteTimeout: timeout}
	var serving sync.WaitGroup
	serving.Go(func() { _ = server.Serve(listener) }) // it ends with Close
	return func() {
		_ = server.Close() // nothing is lost with a health check
		serving.Wait()
	}, nil
}
