package dealer

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
)

// verbRetry reopens a refused form. Its argument is the interaction that sent it.
const verbRetry Verb[discord.ID] = "retry"

// Form is what was typed or picked in a form, by field.
type Form map[string]string

// Line is a field as one line, without the characters that could disturb a message.
func (f Form) Line(id string) string { return text.Plain(text.User(f[id])) }

// Uploaded is the file that a form's upload field was given.
func (i *Interaction) Uploaded(field string) discord.Attachment {
	return i.raw.Attachments[i.raw.Options[field]]
}

// OpenForm makes a reading handler answer with a form. If what it sends back is
// refused, the refusal offers it again, filled in.
func (r *Request) OpenForm(form discord.Modal) (render.Screen, error) {
	r.d.forms.put(r.User.ID, form.ID, form, r.Time)
	r.i.form = &form
	return render.Screen{}, nil
}

// keepForm adds to the refusal of a form the way back to what was entered. Any
// other interaction's error is returned as it is.
func (i *Interaction) keepForm(err error) error {
	if i.raw.Kind != discord.KindModal {
		return err
	}
	refusal, ok := errors.AsType[Refusal](err)
	if !ok {
		refusal.Screen = render.Say(i.explain(err))
	}
	entered, now := Form(i.raw.Options), i.d.Now()
	form, ok := i.d.forms.get(i.User.ID, i.raw.CustomID, now)
	if !ok {
		// A submission does not describe its form, so after a restart it can only be quoted.
		values := kit.Each(slices.Sorted(maps.Keys(entered)), entered.Line)
		for _, value := range kit.Only(values, func(v string) bool { return v != "" && i.raw.Attachments[v].URL == "" }) {
			refusal.Screen.Lines = append(refusal.Screen.Lines, i.T("retry.entered", "value", text.User(value)))
		}
		return refusal
	}
	form.Fields = kit.Each(form.Fields, func(f discord.Field) discord.Field {
		f.Value = entered[f.ID]
		return f
	})
	i.d.forms.put(i.User.ID, i.InteractionID, form, now)
	refusal.Screen.Row(Control{}.Styled(discord.Primary, i.T("retry.button"), verbRetry.With(i.InteractionID)))
	return refusal
}

func retry(r *Request, sent discord.ID) (render.Screen, error) {
	form, ok := r.d.forms.get(r.User.ID, sent, r.Time)
	if !ok {
		return render.Screen{}, r.Refuse("retry.gone")
	}
	return r.OpenForm(form)
}

// Bounds on a formCache.
const (
	maxFormAge      = time.Hour
	maxFormsPerUser = 10
	maxForms        = 2000
)

// formCache holds the forms that were lately opened, by their ids, and those that
// were refused, by the interactions that sent them. A form can hold a secret note,
// so it stays in memory and out of the log.
type formCache struct {
	mu sync.Mutex
	// kept has the newest first.
	kept []keptForm
}

type keptForm struct {
	user, key string
	form      discord.Modal
	expires   time.Time
}

func (c *formCache) put(user discord.ID, key string, form discord.Modal, now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	kept, own := []keptForm{{user, key, form, now.Add(maxFormAge)}}, 1
	for _, k := range c.kept {
		if k.user == user {
			if k.key == key || own == maxFormsPerUser {
				continue
			}
			own++
		}
		if len(kept) < maxForms && now.Before(k.expires) {
			kept = append(kept, k)
		}
	}
	c.kept = kept
}

func (c *formCache) get(user discord.ID, key string, now time.Time) (discord.Modal, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, k := range c.kept {
		if k.user == user && k.key == key && now.Before(k.expires) {
			return k.form, true
		}
	}
	return discord.Modal{}, false
}
