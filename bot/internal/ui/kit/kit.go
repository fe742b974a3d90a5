// Package kit holds the three small generics that building a screen leans on.
package kit

import "slices"

// Each is a new list of what change makes of each item.
func Each[T, U any](list []T, change func(T) U) []U {
	changed := make([]U, len(list))
	for i, item := range list {
		changed[i] = change(item)
	}
	return changed
}

// Only is a new list of the items that keep picks.
func Only[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !keep(item) })
}

// Either is then or otherwise, by a condition.
func Either[T any](when bool, then, otherwise T) T {
	if when {
		return then
	}
	return otherwise
}
