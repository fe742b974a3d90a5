package discord

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"time"
	"unicode/utf16"

	"github.com/bwmarrin/discordgo"
)

const (
	// callbackWindow is how long Discord waits for the first response.
	callbackWindow = 3 * time.Second
	// webhookWindow is how long an edit or a follow-up is worth retrying.
	webhookWindow = 10 * time.Second
	maxAttempts   = 5
	maxChoices    = 25
)

// MaxValue is the most characters in a choice's or an option's value, or a control's id.
const MaxValue = 100

// errNotPrivate is returned for an attempt to write a private reply over a
// message that is not ephemeral.
var errNotPrivate = errors.New("discord: a reply may only replace an ephemeral message")

// Defer acknowledges i: silently for a component or a modal opened from one,
// and otherwise with an ephemeral placeholder for EditReply to fill.
func (c *Client) Defer(ctx context.Context, i *Interaction) error {
	if i.Picked() {
		// A select sends nothing for the same pick until its message is edited. An edit
		// with no content frees it, and cannot overwrite anything.
		return c.callback(ctx, i, discordgo.InteractionResponseUpdateMessage, map[string]any{"allowed_mentions": Message{}.wire(0).Mentions}, nil)
	} else if i.fromComponent() {
		return c.callback(ctx, i, discordgo.InteractionResponseDeferredMessageUpdate, nil, nil)
	}
	return c.callback(ctx, i, discordgo.InteractionResponseDeferredChannelMessageWithSource, map[string]int{"flags": flagEphemeral}, nil)
}

// Reply answers i with a message that only its user sees.
func (c *Client) Reply(ctx context.Context, i *Interaction, m Message) error {
	return c.callback(ctx, i, discordgo.InteractionResponseChannelMessageWithSource, m.wire(flagEphemeral), m.Files)
}

// ReplyInPublic answers i with a message that the whole channel sees.
func (c *Client) ReplyInPublic(ctx context.Context, i *Interaction, m Message) error {
	return c.callback(ctx, i, discordgo.InteractionResponseChannelMessageWithSource, m.posted(), m.Files)
}

// Update answers i by replacing the ephemeral message that was clicked.
func (c *Client) Update(ctx context.Context, i *Interaction, m Message) error {
	if !i.fromComponent() || !i.Ephemeral {
		return errNotPrivate
	}
	return c.Rewrite(ctx, i, false, m)
}

// Rewrite replaces the message that was clicked, which may be public: as the answer
// to i, or after Defer. It is for the outbox, which knows what that message may hold.
func (c *Client) Rewrite(ctx context.Context, i *Interaction, deferred bool, m Message) error {
	if deferred {
		return c.EditWebhook(ctx, i.Webhook(), m)
	}
	return c.callback(ctx, i, discordgo.InteractionResponseUpdateMessage, m.wire(0), m.Files)
}

// Suggest answers i with the first 25 choices whose values Discord can carry.
func (c *Client) Suggest(ctx context.Context, i *Interaction, choices []Choice) error {
	fit := slices.DeleteFunc(append([]Choice{}, choices...), func(choice Choice) bool {
		return len(utf16.Encode([]rune(choice.Value))) > MaxValue
	})
	data := map[string][]Choice{"choices": fit[:min(len(fit), maxChoices)]}
	return c.callback(ctx, i, discordgo.InteractionApplicationCommandAutocompleteResult, data, nil)
}

// OpenModal answers i with a form. It cannot follow Defer.
func (c *Client) OpenModal(ctx context.Context, i *Interaction, m Modal) error {
	return c.callback(ctx, i, discordgo.InteractionResponseModal, m.wire(), nil)
}

// EditReply replaces the placeholder that Defer left, or the ephemeral
// message that was clicked. After a click on any other message, use FollowUp.
func (c *Client) EditReply(ctx context.Context, i *Interaction, m Message) error {
	if i.fromComponent() && !i.Ephemeral {
		return errNotPrivate
	}
	return c.EditWebhook(ctx, i.Webhook(), m)
}

// EditWebhook replaces the reply that a webhook stands for.
func (c *Client) EditWebhook(ctx context.Context, w Webhook, m Message) error {
	return c.webhook(ctx, w, request{name: "edit a reply", method: http.MethodPatch, path: "/messages/@original", body: m.wire(0), files: m.Files})
}

// DeleteReply removes what EditReply would replace.
func (c *Client) DeleteReply(ctx context.Context, i *Interaction) error {
	if i.fromComponent() && !i.Ephemeral {
		return errNotPrivate
	}
	return c.webhook(ctx, i.Webhook(), request{name: "delete a reply", method: http.MethodDelete, path: "/messages/@original"})
}

// FollowUp sends one more message that only i's user sees.
func (c *Client) FollowUp(ctx context.Context, i *Interaction, m Message) error {
	_, err := c.FollowUpWithID(ctx, i, m)
	return err
}

// FollowUpWithID is FollowUp, and returns the message's id.
func (c *Client) FollowUpWithID(ctx context.Context, i *Interaction, m Message) (ID, error) {
	var made struct {
		ID ID `json:"id"`
	}
	err := c.webhook(ctx, i.Webhook(), request{name: "follow up", method: http.MethodPost, body: m.wire(flagEphemeral), files: m.Files, reply: &made})
	return made.ID, err
}

// DeleteFollowUp removes a message that FollowUpWithID sent.
func (c *Client) DeleteFollowUp(ctx context.Context, i *Interaction, message ID) error {
	return c.webhook(ctx, i.Webhook(), request{name: "delete a reply", method: http.MethodDelete, path: "/messages/" + url.PathEscape(message)})
}

// FollowUpInPublic goes on from a ReplyInPublic.
func (c *Client) FollowUpInPublic(ctx context.Context, i *Interaction, m Message) error {
	return c.webhook(ctx, i.Webhook(), request{name: "follow up", method: http.MethodPost, body: m.posted(), files: m.Files})
}

func (c *Client) callback(ctx context.Context, i *Interaction, kind discordgo.InteractionResponseType, data any, files []File) error {
	r := request{
		name: "answer an interaction", method: http.MethodPost,
		path: "/interactions/" + url.PathEscape(i.ID) + "/" + url.PathEscape(i.Token.reveal()) + "/callback",
		body: struct {
			Type discordgo.InteractionResponseType `json:"type"`
			Data any                               `json:"data,omitempty"`
		}{kind, data},
		files: files, interaction: true, token: i.Token,
	}
	// Past its window a callback cannot land, and must not keep its message from the outbox.
	ctx, cancel := context.WithTimeout(ctx, callbackWindow+time.Second)
	defer cancel()
	c.copies.answering(i.ID)
	// The first attempt gives up early enough to leave time for another.
	err := c.retry(ctx, r, min(callbackWindow*2/3, c.cfg.RequestTimeout), i.Received.Add(callbackWindow))
	if c.copies.answered(i, err, time.Now()) {
		c.cfg.Log.Warn().Msg(ErrSecondCopy.Error())
	}
	return err
}

func (c *Client) webhook(ctx context.Context, w Webhook, r request) error {
	r.path = "/webhooks/" + url.PathEscape(w.App) + "/" + url.PathEscape(w.Token) + r.path
	r.interaction, r.token = true, newToken(w.Token)
	return c.retry(ctx, r, c.cfg.RequestTimeout, time.Now().Add(webhookWindow))
}

// retry makes a request on an interaction route, and repeats it after temporary
// failures. No retry starts after the deadline.
func (c *Client) retry(ctx context.Context, r request, firstTimeout time.Duration, deadline time.Time) error {
	timeout, pause, mayHaveWorked := firstTimeout, c.cfg.RetryPause, false
	for n := 1; ; n++ {
		a, e := c.attempt(ctx, r, timeout)
		if e == nil && r.reply != nil {
			decodeLoosely(a.body, r.reply)
		}
		if e == nil || e.Code == CodeAcknowledged && mayHaveWorked {
			return nil
		}
		mayHaveWorked = mayHaveWorked || e.uncertain
		e.uncertain = mayHaveWorked
		// Discord sometimes calls a good token unknown, but restricts clients that repeat
		// such requests, so that is retried only once.
		passing := e.Class == Passing || e.Code == codeUnknownWebhook && n == 1
		wait := max(pause, e.RetryAfter)
		if !passing || n == maxAttempts || time.Until(deadline) < wait {
			return e
		}
		if !Sleep(ctx, wait) {
			return interrupted(ctx, r.name)
		}
		timeout, pause = c.cfg.RequestTimeout, 2*pause
	}
}
