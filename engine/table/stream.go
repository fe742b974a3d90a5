package table

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"hash"
	"math"
	"slices"
)

// Secret is what every card and die of a game comes from.
type Secret [32]byte

// Seal is the public commitment to a Secret: its SHA-256, in hex.
type Seal string

// Seal commits to the secret.
func (s Secret) Seal() Seal {
	sum := sha256.Sum256(s[:])
	return Seal(hex.EncodeToString(sum[:]))
}

// String hides the secret from a careless format verb.
func (Secret) String() string { return "(secret)" }

// MarshalText writes the secret in hex.
func (s Secret) MarshalText() ([]byte, error) {
	return hex.AppendEncode(nil, s[:]), nil
}

// UnmarshalText reads 64 hex digits.
func (s *Secret) UnmarshalText(text []byte) error {
	raw, err := hex.DecodeString(string(text))
	if err != nil || len(raw) != len(s) {
		return errors.New("a secret is 64 hex digits")
	}
	copy(s[:], raw)
	return nil
}

// Digest is a short public commitment to some data.
type Digest string

// DigestOf commits to a JSON value, however it is spaced or ordered.
func DigestOf(data []byte) Digest {
	sum := sha256.Sum256(canonical(data))
	return Digest(hex.EncodeToString(sum[:20]))
}

// Purpose names a sequence of draws, in lower-case ASCII. Each has its own
// counter, so that taking one kind of draw never shifts another.
type Purpose string

// Draw is one number taken from the stream: Got, from 0 to Of-1.
type Draw struct {
	Purpose Purpose `json:"purpose"`
	Counter uint64  `json:"counter"`
	Of      int     `json:"of"`
	Got     int     `json:"got"`
	// DieOf is the side that rolled it, if it is a die, which then shows Got+1.
	DieOf *Side `json:"die_of,omitempty"`
}

// stream is a game's source of chance. Undo never rewinds it.
type stream struct {
	Secrets  []sealed       `json:"secrets"`
	Cuts     BySide[string] `json:"cuts"`
	Closed   bool           `json:"closed,omitempty"`
	Counters []counter      `json:"counters,omitempty"`
}

// sealed is a secret and the first entry that draws on it.
type sealed struct {
	Secret Secret `json:"secret"`
	From   Seq    `json:"from"`
}

type counter struct {
	Purpose Purpose `json:"purpose"`
	Next    uint64  `json:"next"`
}

func (s *stream) secret() Secret { return s.Secrets[len(s.Secrets)-1].Secret }

// take returns a purpose's counter and advances it. The caller owns Counters.
func (s *stream) take(why Purpose) uint64 {
	i := slices.IndexFunc(s.Counters, func(c counter) bool { return c.Purpose == why })
	if i < 0 {
		i = len(s.Counters)
		s.Counters = append(s.Counters, counter{Purpose: why})
	}
	s.Counters[i].Next++
	return s.Counters[i].Next - 1
}

// keyed returns the HMAC that makes draws. Its key is the HMAC, under the
// secret, of both cuts, each preceded by its length.
func keyed(secret Secret, cuts BySide[string]) hash.Hash {
	mac := hmac.New(sha256.New, secret[:])
	for _, cut := range cuts {
		mac.Write(append(binary.BigEndian.AppendUint32(nil, uint32(len(cut))), cut...))
	}
	return hmac.New(sha256.New, mac.Sum(nil))
}

// pick returns 0 to of-1 with no bias: a number from the uneven top of the
// range is thrown away, and the next attempt is made.
func pick(mac hash.Hash, why Purpose, count uint64, of int) int {
	n := uint64(of)
	highest := math.MaxUint64 - (math.MaxUint64%n+1)%n
	buf := make([]byte, 0, 64)
	for attempt := uint32(0); ; attempt++ {
		buf = append(append(buf[:0], why...), 0)
		buf = binary.BigEndian.AppendUint64(buf, count)
		buf = binary.BigEndian.AppendUint32(buf, attempt)
		mac.Reset()
		mac.Write(buf)
		if x := binary.BigEndian.Uint64(mac.Sum(buf[:0])); x <= highest {
			return int(x % n)
		}
	}
}
