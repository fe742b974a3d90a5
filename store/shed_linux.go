package store

import "syscall"

// shedEvery is how many commits pass between sheddings.
const shedEvery = 8192

// shed now and then unmaps the pages that have been read. Every finished game
// would otherwise stay in the process's resident size, and look like a leak.
// The system keeps them cached, and maps them again when they are next read.
// Only a writer moves the mapping, so tx must be one.
func (tx *Tx) shed() {
	if tx.tx.ID()%shedEvery == 0 {
		// It is only advice, so a refusal costs nothing.
		_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, tx.tx.DB().Info().Data, uintptr(tx.tx.Size()), syscall.MADV_DONTNEED)
	}
}
