// Package table is the part of a game that knows no rules: seats, Ready and
// the cuts, prompts, consent, undo, the sealed random stream and the log.
// A set of rules sits at it by implementing [Game].
//
// A [Table] is an immutable value. Its caller has these duties, in order:
//
//  1. Draw a [Secret] from a secure source and [Open] the table. Show the seal
//     before passing on any [Ready].
//  2. Turn what a player did into an [Input] and call [Table.Apply]. An error is
//     a refusal, and nothing has changed.
//  3. Save the new table and the [Entry] together, and keep the game states
//     that [Table.Kept] names: undo asks for them through [Past].
//  4. Only then tell anyone. Show a reader only the events that
//     [Event.VisibleTo] allows, and only views of the state.
package table
