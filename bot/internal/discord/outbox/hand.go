package outbox

import (
	"slices"
	"time"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// An interaction's token lasts a quarter of an hour. The last minute is kept for saying so.
const tokenLife, handLife = 15 * time.Minute, 14 * time.Minute

// hand is a panel in a private reply, which keeps up through its interaction's token.
type hand struct {
	Seat    store.Seat      `json:"seat"`
	Webhook discord.Webhook `json:"webhook"`
	// Origin is the interaction that made the message. Message is known once it is tapped.
	Origin  discord.ID    `json:"origin,omitempty"`
	Message discord.ID    `json:"message,omitempty"`
	Opened  time.Time     `json:"opened"`
	Digest  string        `json:"digest"`
	Tap     discord.Place `json:"tap,omitzero"`
	// Replaced says that the user has opened a later one for the same game.
	Replaced bool `json:"replaced,omitempty"`
}

// openHands has no owner, and is by user. Nothing stays on it for longer than a token lasts.
func openHands() store.Shelf[[]hand] { return store.ServerShelf[[]hand]("open-hands") }

func (o *Outbox) resumeHands(tx *store.Tx) error {
	for _, user := range openHands().Names(tx, "") {
		hands, err := openHands().Get(tx, "", user)
		if err != nil {
			return err
		}
		o.mu.Lock()
		if o.hands[table.UserID(user)] == nil {
			o.hands[table.UserID(user)] = hands
		}
		o.mu.Unlock()
		o.wake(destination{user: table.UserID(user), hands: true}, true)
	}
	return nil
}

func (o *Outbox) handsOf(user table.UserID) []hand {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Clone(o.hands[user])
}

// saveHands needs the user's Hold.
func (o *Outbox) saveHands(user table.UserID, hands []hand) error {
	o.mu.Lock()
	if o.hands[user] = hands; len(hands) == 0 {
		delete(o.hands, user)
	}
	o.mu.Unlock()
	return o.record(func(tx *store.Tx) error {
		if len(hands) == 0 {
			return openHands().Delete(tx, "", string(user))
		}
		return openHands().Put(tx, "", string(user), hands)
	})
}

// RefreshHands brings a user's open hands up to date, once the transaction is on disk.
func (o *Outbox) RefreshHands(tx *store.Tx, user table.UserID) {
	tx.OnCommit(func() {
		to := destination{user: user, hands: true}
		o.mu.Lock()
		// One that is being opened is not listed yet, and may have been drawn already.
		open := o.hands[user] != nil || o.holds[to] != nil
		o.mu.Unlock()
		if open {
			o.wake(to, false)
		}
	})
}

// ExpireHands turns the hands whose tokens are running out into snapshots.
func (o *Outbox) ExpireHands() {
	var due []table.UserID
	o.mu.Lock()
	for user, hands := range o.hands {
		if slices.ContainsFunc(hands, func(h hand) bool { return o.now().Sub(h.Opened) >= handLife }) {
			due = append(due, user)
		}
	}
	o.mu.Unlock()
	for _, user := range due {
		o.wake(destination{user: user, hands: true}, false)
	}
}

// isOn reports whether a tap was made on the hand's message.
func (h hand) isOn(tap Tap) bool {
	if !tap.Ephemeral || h.Message != "" {
		return h.Message == tap.Message && tap.Ephemeral
	}
	return h.Origin == tap.Origin || tap.Origin == "" && !h.Replaced
}

// UpdateHand answers a tap on an open hand by rewriting it. With open, it answers any
// other interaction with a new hand. It reports whether it answered.
func (h *Hold) UpdateHand(tap Tap, r Reply, open bool) (answered bool, err error) {
	defer h.Release()
	h.Wait()
	o, user := h.o, h.to.user
	hands := o.handsOf(user)
	now := hand{Webhook: tap.Webhook(), Origin: tap.ID, Opened: o.now()}
	if tap.Ephemeral {
		now.Origin, now.Message, now.Tap = tap.Origin, tap.Message, tap.Tap
	}
	at := slices.IndexFunc(hands, func(old hand) bool { return old.isOn(tap) && (r.Game == 0 || r.Game == old.Seat.Game) })
	if at < 0 && !open || !r.fits() {
		return false, nil
	} else if at >= 0 {
		now.Seat = hands[at].Seat
		hands = slices.Delete(hands, at, at+1)
	}
	if r.Panel != nil {
		now.Seat = store.Seat{User: user, Game: r.Game, Side: r.Panel.Side}
	}
	var want Panel
	var shown render.Screen
	if err := o.store.View(func(tx *store.Tx) (err error) { want, shown, err = o.compose(tx, now.Seat, r); return err }); err != nil {
		return false, err
	}
	shown = shown.Avoid(now.Tap)
	shown.Picture = r.Picture // the panel's own would slow every answer
	if _, err := o.write(o.tapPool, now.Seat, shown, "", tap.Write); err != nil {
		o.wake(h.to, true) // the hand's earlier token may still bring it up to date
		return true, err
	}
	for n := range hands {
		hands[n].Replaced = hands[n].Replaced || hands[n].Seat.Game == now.Seat.Game
	}
	if len(hands) > 0 {
		o.wake(h.to, false)
	}
	now.Digest = digestOf(want.Screen)
	return true, o.saveHands(user, append(hands, now))
}

// deliverHand brings one of a user's hands up to date.
func (o *Outbox) deliverHand(w *worker) error {
	o.takeTurn(w)
	hands := o.handsOf(w.user)
	for n, h := range hands {
		var want Panel
		if err := o.store.View(func(tx *store.Tx) (err error) { want, err = o.panels.Panel(tx, h.Seat, 0); return err }); err != nil {
			return err
		}
		age, digest := o.now().Sub(h.Opened), digestOf(want.Screen)
		last := h.Replaced || age >= handLife
		if !last && !want.Final && h.Digest == digest && !w.unsure {
			continue
		}
		var err error
		if screen := kit.Either(last && !want.Final, want.Snapshot, want.Screen.AvoidLater(h.Tap)); age < tokenLife && !screen.Empty() {
			screen.Picture = nil
			_, err = o.write(o.panelPool, h.Seat, screen, "", func(m discord.Message) error { return o.discord.EditWebhook(o.ctx, h.Webhook, m) })
		}
		if worthRetrying(err) {
			return err
		}
		if hands[n].Digest = digest; last || want.Final || err != nil {
			hands = slices.Delete(hands, n, n+1)
		}
		o.setUnsure(w, false)
		return o.saveHands(w.user, hands)
	}
	return errDone
}
