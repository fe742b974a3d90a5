package main

import (
	"path/filepath"
	"testing"
)

func TestBackupAndRestoreNeedNoToken(t *testing.T) {
	t.Parallel()
	db, file := filepath.Join(t.TempDir(), "a.db"), filepath.Join(t.TempDir(), "copy.db")
	env := map[string]string{"WARPDEALER_DB": db}
	invoke(t, env, "", "backup").expect(t, exitFailed, "no database at "+db)
	invoke(t, nil, "alice /game new opponent:bob\n", "play", "--db", db).expect(t, 0)
	invoke(t, env, "", "backup").expect(t, 0, db+".backup-")
	invoke(t, nil, "", "backup", "--db", db, file).expect(t, 0, file)
	invoke(t, env, "", "backup", file).expect(t, exitFailed, "exists already")
	invoke(t, env, "", "restore").expect(t, 0, db+".backup-")
	invoke(t, env, "", "restore", file+"x").expect(t, exitFailed, "nothing was changed")
	invoke(t, env, "", "restore", file).expect(t, 0, db+".replaced-", "new seal")
}
