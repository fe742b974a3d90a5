package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const allTargets = "linux/amd64,linux/arm64,linux/arm,darwin/amd64,darwin/arm64,windows/amd64"

// target is a platform, in the go command's names.
type target struct{ os, arch string }

func (t target) String() string { return t.os + "/" + t.arch }

func parseTargets(list string) ([]target, error) {
	var targets []target
	for name := range strings.SplitSeq(list, ",") {
		name = strings.TrimSpace(name)
		if !slices.Contains(strings.Split(allTargets, ","), name) {
			return nil, fmt.Errorf("%q is not a target: choose from %s", name, allTargets)
		}
		system, arch, _ := strings.Cut(name, "/")
		if t := (target{system, arch}); !slices.Contains(targets, t) {
			targets = append(targets, t)
		}
	}
	return targets, nil
}

// compile returns the program for a target, built with the Dockerfile's flags.
func compile(t target, version string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "warpdealer-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "warpdealer")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w -X main.stamp="+version, "-o", program, "./cmd/warpdealer")
	// ARMv6 code runs on every Raspberry Pi, the first and the Zero included.
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.os, "GOARCH="+t.arch, "GOARM=6")
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("go build: %w\n%s", err, output)
	}
	return os.ReadFile(program)
}
