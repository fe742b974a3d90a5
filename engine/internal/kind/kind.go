// Package kind lists actions and facts by the names that they are stored under.
package kind

import (
	"maps"
	"slices"
)

// Names holds a zero action or fact under each name. A released name never changes.
type Names = map[string]any

// All lists the values that are a T, in the order of their names.
func All[T any](names Names) (all []T) {
	for _, name := range slices.Sorted(maps.Keys(names)) {
		if v, ok := names[name].(T); ok {
			all = append(all, v)
		}
	}
	return all
}
