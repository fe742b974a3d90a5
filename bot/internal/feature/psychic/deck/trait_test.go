package deck_test

import "testing"

const amulet = "nom;mécanisme;valeurs;limite\nBone Amulet;Protection;\"jet : 5+, couvre : cible\";une fois par partie\n"

func TestAClubsTraitsOutliveOtherChangesUntilAReset(t *testing.T) {
	c := open(t)
	c.sees(c.importing("mod", amulet), "Bone Amulet. Stops a cast at its bearer (covers: target, roll: 5+, once a game)")
	c.Do("mod [Apply]", "mod /deck edit card:Scan effect:none", c.importing("mod", "name,force\nSmite,2\n"), "mod [Apply]", "restart")
	c.sees(c.importing("mod", amulet), "Nothing has changed")
	c.sees("mod /deck reset", "Removed trait")
	c.Do("mod [Reset]")
	c.sees(c.importing("mod", amulet), "New trait")
}

func TestCardShowsATrait(t *testing.T) {
	c := open(t)
	c.sees("alice /card name:collar?", "Collar of Khorne")
	c.sees("alice /card name:trait.collar-of-khorne", "Cancels every hostile cast")
	c.sees("alice /card name:Null-Shield", "an arrow sends it")
	c.Do(c.importing("mod", amulet), "mod [Apply]", "locale bob fr")
	c.sees("alice /card name:bone amulet", "roll: 5+, once a game")
	c.sees("bob /card name:collier", "Annule tout pouvoir hostile")
}
