package discord

import (
	"encoding/json"
	"runtime"
	"strings"
)

type identify struct {
	Token      string            `json:"token"`
	Intents    int               `json:"intents"`
	Shard      []int             `json:"shard,omitempty"`
	Properties map[string]string `json:"properties"`
}

// conform puts a frame from discordgo in the form that Discord documents.
// discordgo identifies with a prefixed token, deprecated property names and a
// malformed presence, and sends a heartbeat of 0 rather than null before the
// first event.
func conform(data []byte) []byte {
	var f frame
	if json.Unmarshal(data, &f) != nil {
		return data
	}
	var id identify
	switch {
	case f.Op == opHeartbeat && string(f.Data) == "0":
		f.Data = json.RawMessage("null")
	case f.Op == opIdentify && json.Unmarshal(f.Data, &id) == nil:
		id.Token = strings.TrimPrefix(id.Token, "Bot ")
		id.Properties = map[string]string{"os": runtime.GOOS, "browser": "discordgo", "device": "discordgo"}
		f.Data, _ = json.Marshal(id) // plain data
	default:
		return data
	}
	data, _ = json.Marshal(f) // its Data is valid JSON
	return data
}
