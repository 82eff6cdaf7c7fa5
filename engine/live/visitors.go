package live

import (
	"slices"
	"time"
)

// visitor is one page of one device that has been welcomed.
type visitor struct {
	role   Role
	device Device
	page   string
	ticket int

	n     int       // of its last message
	reply reply     // to its last request
	heard time.Time // or welcomed
	here  bool      // it has used its ticket lately
}

// visitors are the pages that hold a ticket. One that is forgotten must say hello again, and gets a new ticket, so its
// old messages stay void.
type visitors struct {
	all     []*visitor
	tickets int
}

func (vs *visitors) admit(role Role, device Device, page string, now time.Time) (ticket int) {
	const maxVisitors = 4 * MaxDevices
	for _, v := range vs.all {
		if v.role == role && v.device == device && v.page == page {
			return v.ticket
		}
	}
	if len(vs.all) >= maxVisitors {
		oldest := max(slices.IndexFunc(vs.all, func(v *visitor) bool { return !v.here }), 0)
		vs.all = slices.Delete(vs.all, oldest, oldest+1)
	}
	vs.tickets++
	vs.all = append(vs.all, &visitor{role: role, device: device, page: page, ticket: vs.tickets, heard: now})
	return vs.tickets
}

func (vs *visitors) find(role Role, device Device, ticket int) *visitor {
	if i := slices.IndexFunc(vs.all, func(v *visitor) bool { return v.ticket == ticket && v.role == role && v.device == device }); i >= 0 {
		return vs.all[i]
	}
	return nil
}

// on reports whether anybody may be listening on a link.
func (vs *visitors) on(role Role) bool {
	return slices.ContainsFunc(vs.all, func(v *visitor) bool { return v.role == role && (v.here || v.n == 0) })
}

// present lists the devices that are here on any of some links.
func (vs *visitors) present(roles ...Role) []Device {
	var devices []Device
	for _, v := range vs.all {
		if v.here && slices.Contains(roles, v.role) && !slices.Contains(devices, v.device) {
			devices = append(devices, v.device)
		}
	}
	return devices
}

// expire notes who has fallen silent, and reports whether anybody has.
func (vs *visitors) expire(now time.Time) (left bool) {
	for _, v := range vs.all {
		if v.here && now.Sub(v.heard) > silence {
			v.here, left = false, true
		}
	}
	return left
}

// rateLimit holds a link to MaxRate. No device gets more than half of that, so one that floods cannot shut out the rest.
type rateLimit struct {
	since   time.Time
	senders []Device // one for each message that was taken this second
	warned  bool
}

// allow reports whether a message may be read, and if not, whether it is the first this second that may not.
func (r *rateLimit) allow(from Device, now time.Time) (allowed, first bool) {
	if gap := now.Sub(r.since); gap >= time.Second || gap < 0 {
		*r = rateLimit{since: now, senders: r.senders[:0]}
	}
	own := 0
	for _, sender := range r.senders {
		if sender == from {
			own++
		}
	}
	if len(r.senders) < MaxRate && own < MaxRate/2 {
		r.senders = append(r.senders, from)
		return true, false
	}
	first, r.warned = !r.warned, true
	return false, first
}
