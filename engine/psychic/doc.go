// Package psychic is the psychic phase of Warhammer 40,000 2nd edition, as a
// [table.Game]. Rule numbers such as W1 are those of docs/rules.md.
//
// The state is not exported. Open a table with [Ruleset] and [New], send it
// this package's actions, and read it through [Public] and [Private], whose
// types have no field for what their reader may not know. An action that the
// rules forbid is answered with a [Refusal].
//
// Every action has a check, which changes nothing, and an effect, which cannot
// fail. The plays that a [SideView] offers are those that pass the same checks.
package psychic
