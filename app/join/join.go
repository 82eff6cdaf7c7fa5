// Package join is a player's or a watcher's side of a live table: the screen that a join link opens. It holds a view
// and no run.
package join

import (
	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/app/relay"
	"hackdeck/app/screen"
	"hackdeck/app/table"
	"hackdeck/engine/format"
	"hackdeck/engine/live"
	"hackdeck/engine/rule"
)

// Notes is what a device remembers between visits.
type Notes interface {
	Recall(name string, value any) bool
	Note(name string, value any) error
}

// Config is what joining needs.
type Config struct {
	Env     *kit.Env
	Net     relay.Network
	Notes   Notes
	Systems rule.Systems
	Version string
}

// page is a device at somebody else's table.
type page struct {
	Config
	link  live.Link
	line  *relay.Line
	guest *live.Guest

	remembered joined

	display *screen.Display // a watcher's
	seat    *seat           // a player's, once they have one
	table   *table.Table
}

// Open joins the table that a link leads to, or is a page that says why it cannot.
func Open(config Config, fragment string) kit.Screen {
	p := &page{Config: config}
	if err := p.connect(fragment); err != nil {
		return kit.ViewFunc(func() g.Node {
			return kit.Page(kit.Top("#/", "This link does not open", ""), kit.Alert(kit.Sentence(err.Error())),
				g.If(err == live.ErrNewerLink, kit.Primary("Update Hackdeck", p.Env.Browser.Update)))
		})
	}
	p.Env.Browser.KeepAwake(true)
	return p
}

func (p *page) connect(fragment string) (err error) {
	if p.link, err = live.FindLink(fragment); err != nil {
		return err
	}
	me, err := p.identity()
	if err != nil {
		return err
	}
	if p.link.Role == live.Watchers {
		p.display = screen.NewDisplay(p.Env)
	}
	p.guest = live.NewGuest(live.GuestConfig{
		Version: p.Version, Role: p.link.Role, Device: me.Device, Systems: p.Systems, Now: p.Env.Browser.Now, Nonce: format.NewID,
		Pictures: p.Env.Browser.Pictures(),
		Send:     func(message []byte) { p.line.Send(p.link.Role, message) },
		Refused:  func(why string) { p.Env.Failed(rule.Refusal(why)) },
	})
	p.line, err = relay.Open(p.Net, me, p, p.link)
	return err
}

// identity is the key that this device's seats belong to.
func (p *page) identity() (me live.Identity, err error) {
	const name = "guest"
	if p.Net.Crypto() == nil {
		return me, relay.ErrNoCrypto
	}
	if p.Notes.Recall(name, &me) {
		return me, nil
	}
	if me, err = live.NewIdentity(p.Net.Crypto()); err == nil && p.Notes.Note(name, me) != nil && p.link.Role != live.Watchers {
		p.Env.Warn("This browser has no room to remember you. After a reload, the GM will have to free your seat.")
	}
	return me, err
}

// Leave implements kit.Leaver.
func (p *page) Leave() {
	p.line.Close()
	p.Env.Browser.KeepAwake(false)
}

// Connected implements relay.End.
func (p *page) Connected() { p.guest.Hello() }

// Tick implements relay.End.
func (p *page) Tick() bool { return p.guest.Tick() }

// TooLarge implements relay.End. No input that a player's screen can make is that large.
func (p *page) TooLarge(live.Role) {}

// Receive implements relay.End.
func (p *page) Receive(_ live.Role, _ live.Device, message []byte) bool {
	if !p.guest.Receive(message) {
		return false
	}
	if p.display != nil {
		p.display.Show(p.guest.View())
	} else {
		p.sit()
	}
	p.remember()
	return true
}

// sit gives the player a new table when their run or their seat changes, and none while they lack either.
func (p *page) sit() {
	mine, seated := p.guest.Seat()
	v := p.guest.View()
	switch {
	case !seated || v == nil || shutOut(p.guest.Standing):
		if p.seat != nil {
			p.Env.CloseAll()
		}
		p.seat, p.table = nil, nil
	case p.seat == nil || p.seat.run != p.guest.Run || p.seat.Seat.Seat != mine.Seat:
		p.Env.CloseAll()
		p.seat = &seat{page: p, Seat: mine, run: p.guest.Run}
		p.table = table.New(p.Env, p.seat, p.seat)
	default:
		p.seat.Seat = mine // the GM may have renamed them
	}
}

func shutOut(s live.Standing) bool {
	return s == live.Replaced || s == live.OtherVersion || s == live.Full
}

// View implements kit.Screen.
func (p *page) View() g.Node {
	switch {
	case p.display != nil && !shutOut(p.guest.Standing):
		return p.display.Draw(p.news())
	case p.table != nil:
		return p.table.Draw()
	}
	return p.lobby()
}
