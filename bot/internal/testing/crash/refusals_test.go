//go:build unix

package crash

import (
	"bytes"
	"hash/crc32"
	"net/http"

	"warpdealer/bot/internal/sim/standin"
)

// refusePicture makes half of all paths refuse pictures for good. Words are spared, so
// that the run can still ask for every fact.
func refusePicture(r standin.Request) standin.Fault {
	refusals := []standin.Fault{
		{Kind: standin.Failure, Status: http.StatusForbidden, Code: 400001},
		{Kind: standin.Failure, Status: http.StatusBadRequest, Code: 50035},
		{Kind: standin.Failure, Status: http.StatusRequestEntityTooLarge, Code: 40005},
	}
	n := int(crc32.ChecksumIEEE([]byte(r.Path))>>1) % (2 * len(refusals))
	if n >= len(refusals) || !bytes.Contains(r.Body, []byte(`filename="cards.`)) {
		return standin.Fault{}
	}
	return refusals[n]
}
