package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/standin"
)

func TestLeaguePreviewHoldsTheLargestField(t *testing.T) {
	names := make([]string, 64)
	for i := range names {
		names[i] = fmt.Sprintf("captain-of-the-long-watch-%02d", i)
	}
	c := openLeague(t, "", names...)
	c.expect("mod /league round preview:true", "Table 1:")
	c.expect("mod [Page 2]", "Table 32:")
	c.expect("mod [Swap]", names[0], names[63])
	c.Do("mod [" + names[63] + "]")
	if shown := c.expect("mod ["+names[0]+"]", "[Publish]"); strings.Contains(shown, "#table-1") {
		t.Fatalf("a preview is public:\n%s", shown)
	}
	c.expect("mod /league status", "No round has been paired")
}

func TestLeagueRoundKeepsThePreviewsDraw(t *testing.T) {
	c := openLeague(t, "", sixPlayers()...)
	c.Do("mod /league round preview:true")
	_, table, _ := strings.Cut(c.Do("mod [Re-pair]"), "Table 1:")
	table, _, _ = strings.Cut(table, "\n")
	c.expect("mod /league round", "Table 1:"+table, "mod changed this pairing")
	c.expect("mod [Publish]", "since that preview")
}

func TestLeagueUndoDoesNotTakeBackALaterPairing(t *testing.T) {
	c := openLeague(t, "", "mod", "bob")
	c.Do("mod /league round", "bob [Ready]")
	c.expect("mod /league undo", "1 game has begun")
	c.expect("mod /league result player:bob result:void reason:mine", "cannot rule")
	c.Do("bob /league claim result:void", "mod [Accept]", "mod /league undo", "mod #table-1 /league round")
	c.expect("mod [Take back]", "taken back since")
	c.Do("bob /league leave")
	c.expect("mod /league undo", "has a result")
}

func TestLeagueOrganiserOnlyLowersTheirOwnBye(t *testing.T) {
	c := openLeague(t, "", "bob", "mod", "dave")
	c.Do("mod /league round preview:true")
	c.expect("mod [Publish]", "@mod has the bye")
	c.expect("bob /league result player:mod result:loss reason:x", "Only an organiser")
	c.expect("mod /league result player:mod result:draw reason:late", "mod's bye scores as a draw")
	c.expect("mod /league result player:mod result:win reason:after all", "only lower")
}

func TestLeagueRoleIsForAManagerToChange(t *testing.T) {
	c := openLeague(t, "", "carol")
	judge, other := c.Discord.AddRole("judge"), c.Discord.AddRole("other")
	c.expect("mod /league edit role:"+judge.ID, "Organisers:")
	c.Discord.UpdateUser(c.UserID("carol"), func(u *standin.User) { u.Roles = []string{judge.ID} })
	c.expect("carol /league edit role:"+other.ID, "needs Manage Server")
	c.expect("carol /league pair player:carol opponent:mod", "mod is not in")
	c.Do("carol /league join player:mod")
	c.expect("carol /league pair player:carol opponent:mod", "Round 1, table 1: @carol against @mod")
}
