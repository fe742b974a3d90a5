package render

import (
	"fmt"
	"time"

	"warpdealer/bot/internal/discord"
	"warpdealer/engine/table"
)

// Mention names a user so that Discord can ping them.
func Mention(user table.UserID) string { return "<@" + string(user) + ">" }

// ChannelLink names a channel.
func ChannelLink(channel discord.ID) string { return "<#" + channel + ">" }

// Relative is a moment, which each reader sees as "in 2 minutes" or "3 days ago".
func Relative(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

// Moment is a date and time, which each reader sees in their own time zone.
func Moment(t time.Time) string { return fmt.Sprintf("<t:%d:f>", t.Unix()) }
