package store

import "syscall"

// unmapEvery is how many commits pass between calls that unmap.
const unmapEvery = 8192

// unmapPages drops the pages that have been read from the process's memory, once
// in unmapEvery commits. Every finished game would otherwise stay in the resident
// size, and look like a leak. The system keeps the pages cached, and maps them again
// when they are next read. Only a writer moves the mapping, so tx must be one.
func (tx *Tx) unmapPages() {
	if tx.tx.ID()%unmapEvery == 0 {
		// It is only advice, so a refusal costs nothing.
		_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, tx.tx.DB().Info().Data, uintptr(tx.tx.Size()), syscall.MADV_DONTNEED)
	}
}
