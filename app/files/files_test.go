//go:build unix

package files

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/library"
	"drydock/data/ship"
)

// openLibrary has a ship that is only in the log.
func openLibrary(t *testing.T, dir string) *library.Library {
	lib, err := library.Open(dir)
	require.NoError(t, err)
	t.Cleanup(func() { lib.Close() })
	_, err = lib.Ships.AddAll(ship.New("Latest", ship.Phased))
	require.NoError(t, err)
	return lib
}

func contentOf(t *testing.T, path string) string {
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

func unread(t *testing.T) func(io.Reader) error {
	return func(io.Reader) error {
		t.Error("the file was opened")
		return nil
	}
}

func TestTheLibraryIsNeitherReadNorWrittenByAnyPath(t *testing.T) {
	dir, other := t.TempDir(), t.TempDir()
	lib, disk := openLibrary(t, dir), Disk{dir}
	require.NoError(t, os.Mkdir(filepath.Join(dir, "backups"), 0o755))
	require.NoError(t, os.Symlink(filepath.Join(dir, "backups"), filepath.Join(other, "folder")))
	t.Chdir(dir)
	for _, name := range []string{"drydock.db", "drydock.db-wal", "drydock.db-shm"} {
		path, soft, hard := filepath.Join(dir, name), filepath.Join(other, "soft"+name), filepath.Join(other, "hard"+name)
		require.NoError(t, os.Symlink(path, soft))
		require.NoError(t, os.Link(path, hard))
		for _, way := range []string{path, name, soft, hard, other + "/folder/../" + name} {
			assert.ErrorIs(t, disk.Source(way).Read(unread(t)), ErrLibrary, way)
			assert.ErrorIs(t, disk.Source(way).ReadBackup(unread(t)), ErrLibrary, way)
			assert.ErrorIs(t, disk.Write(way, nil), errOverLibrary, way)
		}
		assert.ErrorIs(t, Disk{other}.Write(path, nil), errOtherLibrary, "nor is one that another program has open")
	}

	require.NoError(t, lib.Close())
	for _, way := range []string{"drydock.db-wal", "DRYDOCK.DB-WAL", "drydock.db-journal", filepath.Join(other, "softdrydock.db-wal")} {
		assert.ErrorIs(t, disk.Write(way, nil), errOverLibrary, "nor where %s would be", way)
	}
	assert.NoError(t, disk.Write("campaign.db", nil), "its folder is like any other")
}

func TestALibraryThatIsALinkHasItsLogElsewhere(t *testing.T) {
	actual, dir := t.TempDir(), t.TempDir()
	require.NoError(t, openLibrary(t, actual).Close())
	require.NoError(t, os.Symlink(filepath.Join(actual, "drydock.db"), filepath.Join(dir, "drydock.db")))
	openLibrary(t, dir)
	assert.ErrorIs(t, Disk{dir}.Source(filepath.Join(actual, "drydock.db-shm")).Read(unread(t)), ErrLibrary)
}

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "campaign.db")
	require.NoError(t, os.WriteFile(path, []byte("good"), 0o644))
	var usual syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	err := Disk{t.TempDir()}.Write(path, make([]byte, 2<<20))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	assert.EqualError(t, err, "file too large")
	assert.Equal(t, "good", contentOf(t, path))
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, entries, 1)
}

func TestAWriteKeepsALinkAndAMode(t *testing.T) {
	dir, disk := t.TempDir(), Disk{t.TempDir()}
	path, link := filepath.Join(dir, strings.Repeat("n", 255)), filepath.Join(dir, "link")
	require.NoError(t, os.Symlink(filepath.Base(path), link))
	require.NoError(t, disk.Write(link, []byte("first")))
	require.NoError(t, os.Chmod(path, 0o600))
	require.NoError(t, disk.Write(link, []byte("second")))
	assert.Equal(t, "second", contentOf(t, path))
	info, err := os.Stat(path)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode())
}

func TestTheSameFileIsKeptOnce(t *testing.T) {
	folder, disk := t.TempDir(), Disk{t.TempDir()}
	var names []string
	for _, content := range []string{"a", "b", "a", "b"} {
		path, err := disk.Keep(folder, "Mule.pdf", []byte(content))
		require.NoError(t, err)
		names = append(names, filepath.Base(path))
	}
	assert.Equal(t, []string{"Mule.pdf", "Mule (2).pdf", "Mule.pdf", "Mule (2).pdf"}, names)
}

func TestARestoreBringsTheLogBesideItsFile(t *testing.T) {
	dir, copied := t.TempDir(), t.TempDir()
	openLibrary(t, dir)
	require.NoError(t, os.CopyFS(copied, os.DirFS(dir)))
	path := filepath.Join(copied, "drydock.db")
	before := contentOf(t, path) + contentOf(t, path+"-wal")

	target, err := library.Open(t.TempDir())
	require.NoError(t, err)
	defer target.Close()
	require.NoError(t, Disk{target.Dir()}.Source(path).ReadBackup(target.Backups.Restore))
	ships, err := target.Ships.List()
	require.NoError(t, err)
	require.Len(t, ships, 1)
	assert.Equal(t, "Latest", ships[0].Name)
	assert.Equal(t, before, contentOf(t, path)+contentOf(t, path+"-wal"), "what it was restored from is untouched")
}

func TestAClosedLibraryIsNotWrittenOverUnderAnyName(t *testing.T) {
	dir, other, disk := t.TempDir(), t.TempDir(), Disk{t.TempDir()}
	lib := openLibrary(t, dir)
	var backup bytes.Buffer
	require.NoError(t, lib.Backups.Write(&backup))
	require.NoError(t, lib.Close())
	path, in := filepath.Join(dir, "drydock.db"), func(name string) string { return filepath.Join(other, name) }
	whole := contentOf(t, path)
	require.NoError(t, os.Symlink(path, in("soft")))
	require.NoError(t, os.Symlink(path+"-wal", in("to the log")))
	require.NoError(t, os.Link(path, in("hard")))
	require.NoError(t, os.WriteFile(in("renamed.json"), []byte(whole), 0o644))
	require.NoError(t, os.WriteFile(in("drydock.db"), []byte("damaged"), 0o644))

	for _, way := range []string{
		path, path + "-wal", path + "-shm", path + "-journal",
		in("soft"), in("to the log"), in("hard"), in("renamed.json"), in("renamed.json-wal"), in("drydock.db"),
	} {
		assert.ErrorIs(t, disk.Write(way, []byte("{}")), errOtherLibrary, way)
		assert.ErrorIs(t, disk.Write(way, backup.Bytes()), errOtherLibrary, way)
	}
	assert.Equal(t, whole, contentOf(t, path))

	require.NoError(t, disk.Write(in("campaign.db"), backup.Bytes()))
	assert.ErrorIs(t, disk.Write(in("campaign.db"), []byte("{}")), errOverBackup)
	assert.NoError(t, disk.Write(in("campaign.db"), backup.Bytes()), "a backup replaces a backup")
}
