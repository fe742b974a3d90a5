package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"time"
)

// file has a mode of its own, since the builder's file system may keep none.
type file struct {
	name string
	mode fs.FileMode
	data []byte
}

// archive is files that unpack into one folder.
type archive struct {
	folder string
	time   time.Time
	files  []file
}

// readManual reads what goes beside the program in every archive.
func readManual(source fs.FS) ([]file, error) {
	var files []file
	for _, root := range []string{"LICENSE", "README.md", "docs"} {
		err := fs.WalkDir(source, root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(source, name)
			files = append(files, file{name, 0o644, data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (a archive) tarGzip() ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	w := tar.NewWriter(compressed)
	for _, f := range a.files {
		header := tar.Header{Name: path.Join(a.folder, f.name), Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: a.time}
		if err := w.WriteHeader(&header); err != nil {
			return nil, err
		}
		if _, err := w.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(w.Close(), compressed.Close())
	return out.Bytes(), err
}

func (a archive) zip() ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, f := range a.files {
		header := zip.FileHeader{Name: path.Join(a.folder, f.name), Method: zip.Deflate, Modified: a.time}
		header.SetMode(f.mode)
		entry, err := w.CreateHeader(&header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return out.Bytes(), err
}
