//go:build !linux

package store

// unmapPages does nothing outside Linux.
func (*Tx) unmapPages() {}
