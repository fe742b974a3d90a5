package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// stamp is the version of a release. Only the linker sets it: -X main.stamp=v1.2.3.
var stamp string

type versionCommand struct{}

func (versionCommand) Run(p process) error {
	build, _ := debug.ReadBuildInfo()
	_, err := fmt.Fprintf(p.stdout, "warpdealer %s %s %s/%s\n",
		cmp.Or(stamp, moduleVersion(build), "(devel)"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}

// moduleVersion is what the go command made of the clone it built: the tag, or
// else the commit's time and hash, with "+dirty" after any uncommitted change.
func moduleVersion(build *debug.BuildInfo) string {
	if build == nil {
		return ""
	}
	return build.Main.Version
}
