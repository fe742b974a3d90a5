//go:build unix

package main

import (
	"io/fs"
	"os/user"
	"strconv"
	"syscall"
)

// owner is the name of a file's user, or else their number.
func owner(file fs.FileInfo) string {
	id := strconv.FormatUint(uint64(file.Sys().(*syscall.Stat_t).Uid), 10)
	if u, err := user.LookupId(id); err == nil {
		return u.Username
	}
	return id
}
