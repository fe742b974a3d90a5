package dealer

import (
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Reseal gives each open game a new secret and a notice, if the database has
// just been restored from a backup. It must run before any interaction.
func (d *Dealer) Reseal() error {
	return d.Store.Update(func(tx *store.Tx) error {
		open, err := tx.Restored()
		if err != nil {
			return err
		}
		for _, id := range open {
			g, err := tx.Game(id)
			if err != nil {
				return err
			}
			secret, err := d.newSecret()
			if err != nil {
				return err
			}
			g.SealOwed = true
			if err := d.Apply(tx, g, table.Input{Action: table.Reseal{Secret: secret}}); err != nil {
				return err
			}
		}
		return nil
	})
}
