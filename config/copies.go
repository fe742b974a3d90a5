package config

// Copies finds the folder to which snapshots are copied as [Load] does, and needs no
// other setting. It is empty if there is none.
func Copies(flag string, getenv func(string) string, dotenv string) (string, error) {
	return lookUp(flag, getenv, dotenv, func(f Flags) string { return f.Copies })
}
