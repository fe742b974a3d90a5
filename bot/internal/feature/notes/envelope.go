package notes

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"strings"

	"warpdealer/bot/internal/ui/text"
)

// saltBytes is enough that even an order, which has few possible texts, cannot
// be guessed from its hash.
const saltBytes = 16

// Envelope is a text whose hash is public before the text is.
type Envelope struct {
	Salt string `json:"salt"`
	Text string `json:"text"`
}

// Seal salts a text. It first takes out what a message would not show as it is,
// so that what is hashed is what will be read.
func Seal(random io.Reader, words string) (Envelope, error) {
	var salt [saltBytes]byte
	if _, err := io.ReadFull(random, salt[:]); err != nil {
		return Envelope{}, fmt.Errorf("drawing a salt: %w", err)
	}
	words = strings.Join(strings.Fields(text.Plain(text.User(words))), " ")
	return Envelope{Salt: hex.EncodeToString(salt[:]), Text: words}, nil
}

// hash covers a whole line, so that it can be pasted into sha256sum with no quoting.
func (e Envelope) hash() string { return digest(e.Salt + " " + e.Text + "\n") }

func digest(s string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(s))) }

// Closed is all that may be shown before the envelope is opened.
func (e Envelope) Closed(p text.Printer) string { return p.T("sealed.hash", "hash", e.hash()) }

// Opened is the text under a heading, and what is needed to check it.
func (e Envelope) Opened(p text.Printer, heading string) []string {
	return append([]string{heading, p.T("sealed.text", "text", text.User(e.Text))}, e.proof(p)...)
}

func (e Envelope) proof(p text.Printer) []string {
	return []string{p.T("sealed.line", "salt", e.Salt, "text", text.User(e.Text)), e.Closed(p)}
}
