// Package hosting is the GM's side of a live table. The table outlasts any one screen: it stays live from run to run,
// and through a reload.
package hosting

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"hackdeck/app/kit"
	"hackdeck/app/relay"
	"hackdeck/engine/format"
	"hackdeck/engine/live"
	"hackdeck/engine/save"
)

// Game is a run as the table needs it.
type Game interface {
	live.Game
	// SetLive tells the run whether its players are on devices of their own, and whether one of them plays security.
	SetLive(on, security bool)
	// Follow takes up what other tabs have played. It reports whether there was any, and whether the run still exists.
	Follow() (changed, exists bool)
}

// Table is this device's live table, whether or not it is live now.
type Table struct {
	env     *kit.Env
	store   *save.Store
	net     relay.Network
	version string

	kept kept
	game Game
	// resuming is set from a reload until this tab knows whether it is the host.
	resuming bool

	// While this tab hosts:
	host     *live.Host
	line     *relay.Line
	release  func()
	tooLarge bool
}

// kept is what the device remembers of its table. The links are made from it, so they are the same next week.
type kept struct {
	GM     live.Identity      `json:"gm"`
	Keys   [live.Roles][]byte `json:"keys"`
	Relays []string           `json:"relays,omitempty"` // empty for the site's default list
	Claims live.Claims        `json:"claims"`
	// LiveAt is when the table was last in use, in Unix milliseconds, or 0 once the GM has stopped it.
	LiveAt int64 `json:"liveAt,omitzero"`
}

const keptName = "table"

// evening is how long after its last use a table goes live again by itself. After that, nothing connects unasked.
const evening = 6 * time.Hour

// New returns the device's table, not yet live.
func New(env *kit.Env, store *save.Store, net relay.Network, version string) *Table {
	t := &Table{env: env, store: store, net: net, version: version}
	store.Recall(keptName, &t.kept)
	return t
}

// Live reports whether the table is live, in this tab or in another.
func (t *Table) Live() bool {
	return t.host != nil || t.env.Browser.Now().Sub(time.UnixMilli(t.kept.LiveAt)) < evening
}

// Resume goes on hosting after a reload, unless another tab is. reopen gives the run that the table was playing.
func (t *Table) Resume(reopen func(id string) Game) {
	if !t.Live() || t.net.Crypto() == nil {
		return
	}
	t.resuming = true
	t.net.NewQueue()(func() {
		release, ok := t.net.Lock(false, t.hangUp)
		t.net.Back(func() bool {
			if t.resuming = false; ok {
				t.StorageChanged()
				if t.game == nil {
					t.game = reopen(t.kept.Claims.Run)
				}
				t.env.Failed(t.connect(release))
			}
			return true
		})
	})
}

// StorageChanged keeps a tab that is not the host up with the one that is.
func (t *Table) StorageChanged() {
	if t.host == nil {
		t.kept = kept{}
		t.store.Recall(keptName, &t.kept)
		t.tellGame()
	}
}

// goLive starts hosting in this tab. With steal, it takes over from another.
func (t *Table) goLive(relays []string, steal bool) error {
	crypto := t.net.Crypto()
	switch {
	case crypto == nil:
		return relay.ErrNoCrypto
	case t.host != nil:
		return nil
	}
	release, ok := t.net.Lock(steal, t.hangUp)
	if t.StorageChanged(); !ok {
		return errors.New("another tab is hosting this table")
	}
	if t.kept.Relays = relays; slices.Equal(relays, t.net.DefaultRelays()) {
		t.kept.Relays = nil
	}
	if t.kept.GM.Device == "" {
		var err error
		if t.kept.GM, err = live.NewIdentity(crypto); err != nil {
			release()
			return err
		}
		t.makeKeys()
	}
	t.env.Browser.Persist()
	return t.connect(release)
}

func (t *Table) makeKeys() {
	for role := range live.Roles {
		t.kept.Keys[role] = live.NewKey(t.net.Crypto())
	}
	t.kept.Claims = live.Claims{}
}

func (t *Table) link(role live.Role) live.Link {
	return live.Link{Role: role, Key: t.kept.Keys[role], GM: t.kept.GM.Device, Relays: t.kept.Relays}
}

// connect starts a new epoch, under a lock that release gives up.
func (t *Table) connect(release func()) error {
	line, err := relay.Open(t.net, t.kept.GM, end{t}, t.link(live.Players), t.link(live.Watchers), t.link(live.Security))
	if err != nil {
		release()
		return err
	}
	t.line, t.release = line, release
	t.host = live.NewHost(live.HostConfig{
		Version: t.version, Epoch: format.NewID(), Claims: &t.kept.Claims, Now: t.env.Browser.Now, Pictures: t.env.Browser.Pictures(),
		Send: line.Send, Seated: func() { t.keep(); t.tellGame() },
	})
	t.keep()
	t.Play(t.game)
	return nil
}

// keep stores the table, as live if it is.
func (t *Table) keep() {
	if t.kept.LiveAt = 0; t.host != nil {
		t.kept.LiveAt = t.env.Browser.Now().UnixMilli()
	}
	if err := t.store.Note(keptName, t.kept); err != nil && t.host != nil {
		t.env.Failed(fmt.Errorf("the table’s links and seats will be lost if you reload, because %w", err))
	}
}

// hangUp stops hosting in this tab, and tells nobody: another may have taken over.
func (t *Table) hangUp() {
	if t.host != nil {
		t.line.Close()
		t.release()
		t.host, t.line, t.release = nil, nil, nil
	}
}

func (t *Table) stop() {
	if t.host == nil {
		return
	}
	t.host.Close(live.Stopped)
	t.hangUp()
	t.keep()
	t.tellGame()
}

// replaceLinks shuts out everybody who has the old ones, and frees every seat.
func (t *Table) replaceLinks() {
	if t.host == nil {
		return
	}
	t.host.Close(live.Replaced)
	t.line.Close()
	t.host = nil
	t.makeKeys()
	t.env.Failed(t.connect(t.release))
}

// Play makes a run the table's own, until the GM opens another. Players can go on while the GM looks something up.
func (t *Table) Play(game Game) {
	t.game, t.tooLarge = game, false
	t.tellGame()
	if t.host != nil {
		t.host.Play(game)
	}
}

func (t *Table) tellGame() {
	if t.game != nil {
		t.game.SetLive(t.Live(), t.Live() && t.kept.Claims.Security != "")
	}
}

// Changed sends the players what the GM's last step has changed for them.
func (t *Table) Changed() {
	if t.host != nil {
		t.host.Play(t.game) // a run that two tabs have played may have taken a new ID
	}
}

// end is the table as its line sees it.
type end struct{ *Table }

func (e end) Receive(role live.Role, from live.Device, message []byte) bool {
	return e.host.Receive(role, from, message)
}

func (e end) Connected() { e.host.Announce() }

func (e end) TooLarge(role live.Role) {
	e.tooLarge = true
	e.host.TooLarge(role)
}

func (e end) Tick() bool {
	changed := false
	if e.game != nil {
		var exists bool
		if changed, exists = e.game.Follow(); !exists {
			e.Play(nil)
		}
	}
	if e.host.Present(live.Players) > 0 && e.env.Browser.Now().Sub(time.UnixMilli(e.kept.LiveAt)) > evening/12 {
		e.keep()
	}
	return e.host.Tick() || changed
}
