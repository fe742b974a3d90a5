package main

import "io/fs"

// owner is empty, which is the system's account: Windows would want a user's password.
func owner(fs.FileInfo) string { return "" }
