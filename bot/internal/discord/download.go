package discord

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// The ways in which Download fails. None holds the address, whose signature
// opens the file to anyone.
var (
	ErrForeignFile    = errors.New("the attachment is not on one of Discord's hosts")
	ErrFileTooBig     = errors.New("the attachment is over the size limit")
	errDownloadFailed = errors.New("the attachment could not be fetched")
)

// Download fetches an attachment of at most limit bytes, from Discord's own
// hosts or the configured API's. It sends no token and follows no redirect.
func (c *Client) Download(ctx context.Context, a Attachment, limit int) ([]byte, error) {
	if !c.hosts(a.URL) {
		return nil, ErrForeignFile
	}
	if a.Size > limit {
		return nil, ErrFileTooBig
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, a.URL, http.NoBody)
	if err != nil {
		return nil, errDownloadFailed
	}
	client := http.Client{
		Transport: c.pool, Timeout: c.cfg.RequestTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	res, err := client.Do(req)
	if err != nil {
		return nil, errDownloadFailed
	}
	defer res.Body.Close()
	return readFile(res, limit)
}

func readFile(res *http.Response, limit int) ([]byte, error) {
	switch {
	case res.StatusCode != http.StatusOK:
		return nil, errDownloadFailed
	case res.ContentLength > int64(limit):
		return nil, ErrFileTooBig
	}
	data, err := io.ReadAll(io.LimitReader(res.Body, int64(limit)+1))
	switch {
	case len(data) > limit:
		return nil, ErrFileTooBig
	case err != nil:
		return nil, errDownloadFailed
	}
	return data, nil
}

// hosts reports whether an address is one that attachments are served from.
func (c *Client) hosts(address string) bool {
	u, err := url.Parse(address)
	if err != nil || u.User != nil {
		return false
	}
	allowed := []string{"https://cdn.discordapp.com", "https://media.discordapp.net", strings.TrimRight(c.cfg.API, "/")}
	return slices.Contains(allowed, u.Scheme+"://"+u.Host)
}
