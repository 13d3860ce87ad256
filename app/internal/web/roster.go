package web

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"drydock/app/internal/files"
	"drydock/data/encounter"
)

// rosterFile lies beside the library and not in it, so that no backup or export holds a secret.
const rosterFile = "table.json"

// roster is what outlives the program: the links, the seats, and where the table was.
type roster struct {
	Players string `json:"players"`
	GM      string `json:"gm"`
	// GMCame is set once the GM's link has been used.
	GMCame bool   `json:"gm_came,omitempty"`
	Seats  []seat `json:"seats,omitempty"`
	// Host is the address that the GM last picked, if any.
	Host string `json:"host,omitempty"`
	Port int    `json:"port,omitempty"`

	path string
}

// phone names a browser. It is a hash of its cookie, so that the file cannot be used to sit in another's seat.
type phone string

// seat is a character that a phone holds, with what it takes to know them again in another encounter.
type seat struct {
	Phone     phone           `json:"phone"`
	Encounter string          `json:"encounter"`
	Actor     encounter.Actor `json:"actor"`
	Person    string          `json:"person,omitempty"`
	Name      string          `json:"name"`
	Ship      string          `json:"ship,omitempty"`
}

// secretLength is that of rand.Text, which has 130 random bits.
const secretLength = 26

// readRoster starts afresh from a file that is missing or damaged: all that is lost is that everybody scans again.
func (t *Table) readRoster() error {
	if t.roster != nil {
		return nil
	}
	r := &roster{path: filepath.Join(t.library.Dir(), rosterFile)}
	file, err := os.OpenFile(r.path, os.O_RDONLY|os.O_CREATE, 0o600) // saving keeps the mode
	if err != nil {
		return fmt.Errorf("the table's links could not be read: %w", err)
	}
	defer file.Close()
	if json.NewDecoder(file).Decode(r) != nil || len(r.Players) != secretLength || len(r.GM) != secretLength {
		r.renew()
	}
	t.roster = r
	return nil
}

func (r *roster) renew() { r.Players, r.GM, r.GMCame, r.Seats = rand.Text(), rand.Text(), false, nil }

func (r *roster) save() error {
	content, err := json.Marshal(r)
	if err == nil {
		err = files.Disk{}.Write(r.path, content)
	}
	if err != nil {
		return fmt.Errorf("the table's links and seats could not be saved: %w", err)
	}
	return nil
}

// amend changes the roster only if that can be saved.
func (t *Table) amend(change func(*roster)) error {
	changed := *t.roster
	changed.Seats = append([]seat(nil), changed.Seats...)
	change(&changed)
	if err := changed.save(); err != nil {
		return err
	}
	t.roster = &changed
	t.reseat()
	t.announce()
	return nil
}

// NewLinks ends every link and seat there has been.
func (t *Table) NewLinks() error {
	t.lock.Lock()
	defer t.lock.Unlock()
	clear(t.requests)
	t.visited = false
	return t.amend((*roster).renew)
}

// sign gives 128 bits that only one who has the key can make from the values.
func sign(key string, values ...any) string {
	mac := hmac.New(sha256.New, []byte(key))
	fmt.Fprintf(mac, "%#v", values)
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:16])
}
