package main

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"os"

	"github.com/bwmarrin/discordgo"
	"github.com/rs/zerolog"
	"go.etcd.io/bbolt"
)

// floorVariable, when set, makes this program the floor in place of the benchmark.
const floorVariable = "WARPDEALER_LOAD_FLOOR"

// redirect sends every request to the stand-in.
type redirect struct {
	to   *url.URL
	next http.Transport
}

func (r *redirect) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.URL.Scheme, request.URL.Host, request.Host = r.to.Scheme, r.to.Host, r.to.Host
	return r.next.RoundTrip(request)
}

// serveFloor is the least that a durable bot can do: one synced write and one reply.
func serveFloor(ctx context.Context) (err error) {
	api, err := url.Parse(os.Getenv("WARPDEALER_DISCORD_API"))
	if err != nil {
		return err
	}
	db, err := bbolt.Open(os.Getenv("WARPDEALER_DB"), 0o600, &bbolt.Options{Timeout: stuckTimeout})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	session, err := discordgo.New("Bot " + os.Getenv("DISCORD_TOKEN"))
	if err != nil {
		return err
	}
	session.Client.Transport, session.Identify.Intents = &redirect{to: api}, discordgo.IntentsNone
	log := zerolog.New(os.Stderr)
	session.AddHandler(func(s *discordgo.Session, i *discordgo.InteractionCreate) {
		if err := answer(db, s, i.Interaction); err != nil {
			log.Error().Err(err).Msg("the floor failed")
		}
	})
	if err := session.Open(); err != nil {
		return err
	}
	commands := []*discordgo.ApplicationCommand{{Name: "floor", Description: "Post a button."}}
	if _, err := session.ApplicationCommandBulkOverwrite(session.State.User.ID, "", commands); err != nil {
		return err
	}
	log.Info().Msg("ready")
	<-ctx.Done()
	return nil
}

func answer(db *bbolt.DB, s *discordgo.Session, i *discordgo.Interaction) error {
	err := db.Update(func(tx *bbolt.Tx) error {
		taps, err := tx.CreateBucketIfNotExists([]byte("taps"))
		if err != nil {
			return err
		}
		return taps.Put([]byte(i.ChannelID), []byte(i.ID))
	})
	if err != nil {
		return err
	}
	row := discordgo.ActionsRow{Components: []discordgo.MessageComponent{discordgo.Button{Label: "Again", CustomID: "again"}}}
	return s.InteractionRespond(i, &discordgo.InteractionResponse{
		Type: discordgo.InteractionResponseChannelMessageWithSource,
		Data: &discordgo.InteractionResponseData{
			Content: "Done.", Components: []discordgo.MessageComponent{row}, AllowedMentions: &discordgo.MessageAllowedMentions{},
		},
	})
}

// openFloor runs the floor with a stand-in of its own, and adds one table there.
func openFloor(ctx context.Context, db string) (*match, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	h, err := newHost(self, db, false)
	if err != nil {
		return nil, err
	}
	h.env = append(h.env, floorVariable+"=1")
	m := h.addMatches(1)[0]
	if _, err = h.start(ctx); err == nil {
		err = m.do(ctx, m.command(0, "floor", nil))
	}
	if err != nil {
		return nil, errors.Join(err, h.close())
	}
	return m, nil
}
