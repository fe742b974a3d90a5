package play

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"warpdealer/bot/internal/sim/standin"
)

// saver downloads the dealer's attachments, as a player would. With no folder it does nothing.
type saver struct {
	dir    string
	cursor int
}

func newSaver(dir string) (*saver, error) {
	if dir != "" {
		if err := os.MkdirAll(dir, 0o750); err != nil {
			return nil, fmt.Errorf("make the folder for saved files: %w", err)
		}
	}
	return &saver{dir: dir}, nil
}

// save writes the files posted since the last call, except pictures. The latest of a name wins.
func (s *saver) save(discord *standin.Server) error {
	if s.dir == "" {
		return nil
	}
	for _, change := range discord.Changes(s.cursor) {
		s.cursor = change.Seq
		for _, f := range change.Message.Files {
			if change.Kind == standin.Deleted || strings.HasPrefix(f.ContentType, "image/") {
				continue
			}
			if err := os.WriteFile(filepath.Join(s.dir, filepath.Base(f.Name)), f.Data, 0o600); err != nil {
				return fmt.Errorf("save a posted file: %w", err)
			}
		}
	}
	return nil
}

// follow saves files as they are posted, until ctx ends.
func (s *saver) follow(ctx context.Context, discord *standin.Server) error {
	for {
		cursor := discord.Cursor()
		if err := s.save(discord); err != nil || ctx.Err() != nil {
			return err
		}
		if _, err := discord.WaitChanges(ctx, cursor); err != nil && ctx.Err() == nil {
			return err
		}
	}
}
