package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"warpdealer/config"
)

type healthCommand struct {
	Listen string `help:"The address that the bot listens on (WARPDEALER_LISTEN)." placeholder:"HOST:PORT"`
}

func (c healthCommand) Run(ctx context.Context, p process) error {
	p, err := p.inGamesFolder(cmp.Or(c.Listen, p.getenv("WARPDEALER_LISTEN")))
	if err != nil {
		return err
	}
	address, err := config.Listen(c.Listen, p.getenv, p.dotenv)
	if err != nil {
		return err
	}
	if address == "" {
		return errors.New("WARPDEALER_LISTEN (--listen) is not set: give it and the bot the same address, such as 127.0.0.1:8080")
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, healthURL(address), nil)
	if err != nil {
		return err
	}
	// Its own transport keeps the request from a proxy named in the environment.
	client := http.Client{Timeout: 3 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("the bot does not answer: %w", err)
	}
	defer func() { _ = response.Body.Close() }() // nothing was written
	if response.StatusCode != http.StatusOK {
		reason, _ := io.ReadAll(io.LimitReader(response.Body, 200)) // the status is enough without it
		return fmt.Errorf("unhealthy (HTTP %d): %s", response.StatusCode, strings.TrimSpace(string(reason)))
	}
	_, err = fmt.Fprintln(p.stdout, "ok")
	return err
}

// healthURL reaches a bot that listens on every interface by way of loopback.
func healthURL(address string) string {
	if host, port, _ := net.SplitHostPort(address); host == "" || net.ParseIP(host).IsUnspecified() {
		address = net.JoinHostPort("127.0.0.1", port)
	}
	return (&url.URL{Scheme: "http", Host: address, Path: "/healthz"}).String()
}
