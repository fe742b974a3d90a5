package photo

import "fmt"

// Reason says why an upload is refused. Its value can end a message's key.
type Reason string

// The reasons for a Refusal.
const (
	TooManyBytes  Reason = "bytes"   // past MaxBytes, or a zip that unpacks to far more
	TooManyPixels Reason = "pixels"  // past MaxPixels, or a zip with too many in all
	TooManyFiles  Reason = "files"   // a zip of more than MaxFiles pictures
	TooManyCards  Reason = "cards"   // a picture of more than MaxFiles cards
	TooMuchMemory Reason = "memory"  // saved in a way that is too costly to decode at its size
	HEIC          Reason = "heic"    // HEIC, HEIF or AVIF
	PDF           Reason = "pdf"     // a PDF document
	NestedZip     Reason = "nested"  // a zip inside the zip
	UnknownFormat Reason = "format"  // any other kind of file, or a zip with a password
	Damaged       Reason = "damaged" // cut short, corrupt, or not of the size that it claims
	NoCards       Reason = "empty"   // an empty zip, or a picture in which no card is seen
	BadGrid       Reason = "grid"    // a Grid that is half given, or too fine for the picture
)

// Refusal is the error for an upload that cannot be used.
type Refusal struct {
	Reason Reason
	Name   string // the base name of the zip entry at fault, if any; it is a user's text
}

// Error leaves out Name, which may name a hidden card.
func (r Refusal) Error() string { return fmt.Sprintf("photo refused: %s", r.Reason) }
