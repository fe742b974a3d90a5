//go:build !linux

package store

// shed is for Linux alone.
func (*Tx) shed() {}
