package psychic

import (
	"slices"
	"strings"

	"warpdealer/engine/table"
)

// recentTargets is how many of a side's targets are remembered.
const recentTargets = 5

const skipTargets = "skip-targets"

// SkipTargets says that a side does not want to be asked for the targets of its
// casts. It changes no rule: the side can still name one.
type SkipTargets struct {
	table.IsAction
	On bool `json:"on,omitempty"`
}

// Prefers makes it a [table.Preference].
func (a SkipTargets) Prefers() (name string, on bool) { return skipTargets, a.On }

func (g *game) rememberTarget(side table.Side, target string) {
	if target == "" {
		return
	}
	others := slices.DeleteFunc(slices.Clone(g.Targets[side]), func(t string) bool { return strings.EqualFold(t, target) })
	g.Targets[side] = append([]string{target}, others[:min(len(others), recentTargets-1)]...)
}
