// Package engine is the home of the rules. Its packages are pure: no Discord,
// storage, clock, global randomness or text for users.
//
//   - table seats the players and knows no game.
//   - psychic is the psychic phase, played at a table.
//   - cards is what is known of the power and warp cards.
//   - dice reads dice expressions and works out odds.
//
// Package table lists a caller's duties.
package engine
