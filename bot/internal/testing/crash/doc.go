// Package crash holds only tests. They run the real binary against the stand-in,
// and stop it in the middle of its work. docs/testing.md gives the method.
package crash
