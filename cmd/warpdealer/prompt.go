package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

const tokenSteps = `The bot needs a token, which is its password for Discord.
  1. Open https://discord.com/developers/applications and press New Application.
  2. Open its Bot page, press Reset Token, and copy the token.
Paste it here and press Enter (it will not be shown): `

var errStopped = errors.New("stopped, and nothing was saved")

// askToken reads one line, without echo at a terminal.
func (p process) askToken(ctx context.Context) (string, error) {
	read := p.readLine
	if f, ok := p.stdin.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		state, err := term.GetState(int(f.Fd()))
		if err != nil {
			return "", err
		}
		defer func() { _ = term.Restore(int(f.Fd()), state) }() // Ctrl-C would leave the echo off
		read = func() (string, error) {
			line, err := term.ReadPassword(int(f.Fd()))
			return string(line), err
		}
	}
	fmt.Fprint(p.stdout, tokenSteps)
	defer fmt.Fprint(p.stdout, "\n\n")

	line, err := await(ctx, read)
	if ctx.Err() != nil {
		return "", errStopped
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return "", fmt.Errorf("read the token: %w", err)
	}
	if strings.TrimSpace(line) == "" {
		return "", errors.New("no token was given: paste it, pipe it in, or set DISCORD_TOKEN")
	}
	return line, nil
}

func (p process) readLine() (string, error) {
	return bufio.NewReader(io.LimitReader(p.stdin, 4096)).ReadString('\n')
}

// await lets Ctrl-C end the wait for a line, though it cannot end the read.
func await(ctx context.Context, read func() (string, error)) (string, error) {
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = read()
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case err := <-done:
		return line, err
	}
}
