package browser

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/mxschmitt/playwright-go"

	"hackdeck/web/site"
)

// patience is how long any step may take before it fails, in milliseconds. It allows for a busy machine.
const patience = 30_000

// Phone is one tab of a browser profile. Its methods fail the test when they cannot do as asked, and those that
// act return once the app has repainted.
type Phone struct {
	Page   playwright.Page // for what the methods do not cover
	Server *Server

	t        testing.TB
	problems *problems
}

// Option varies the phone that a test gets.
type Option func(*setup)

type setup struct {
	profile playwright.BrowserNewContextOptions
	server  *Server
	scripts []string
}

// Size sets the window's size, in place of 360 by 740.
func Size(width, height int) Option {
	return func(s *setup) { s.profile.Viewport = &playwright.Size{Width: width, Height: height} }
}

// Light chooses the light theme in the app's settings.
func Light() Option {
	return Before(`try { localStorage.setItem("hackdeck:theme", "light") } catch {}`)
}

// Moving lets things move, which other tests turn off so as not to wait for them.
func Moving() Option {
	return func(s *setup) { s.profile.ReducedMotion = playwright.ReducedMotionNoPreference }
}

// On uses an existing host, such as another phone's, in place of a new one with the real site.
func On(server *Server) Option { return func(s *setup) { s.server = server } }

// Before runs JavaScript in each page before the site's own.
func Before(script string) Option { return func(s *setup) { s.scripts = append(s.scripts, script) } }

// Open opens the app at a fragment or a whole link on a new phone, and waits until taps work.
func Open(t testing.TB, fragment string, options ...Option) *Phone {
	t.Helper()
	p := New(t, options...)
	p.Go(fragment)
	return p
}

// New returns a phone with a fresh profile and a blank tab.
func New(t testing.TB, options ...Option) *Phone {
	t.Helper()
	s := setup{profile: playwright.BrowserNewContextOptions{
		Viewport:      &playwright.Size{Width: 360, Height: 740},
		ColorScheme:   playwright.ColorSchemeDark,
		ReducedMotion: playwright.ReducedMotionReduce,
		HasTouch:      new(true),
		Permissions:   []string{"clipboard-read", "clipboard-write"},
	}}
	for _, option := range options {
		option(&s)
	}
	if s.server == nil {
		s.server = Serve(t, Build(t, site.Options{}), "/games/hackdeck/")
	}
	p := &Phone{Server: s.server, t: t, problems: new(problems)}
	profile, err := chromium.NewContext(s.profile)
	p.must(err)
	profile.SetDefaultTimeout(patience)
	for _, script := range s.scripts {
		p.must(profile.AddInitScript(playwright.Script{Content: &script}))
	}
	// Chromium reports CSP violations as console errors.
	profile.OnConsole(func(message playwright.ConsoleMessage) {
		text := message.Text()
		expected := s.server.disrupted.Load() && networkFailure.MatchString(text)
		if !expected && (message.Type() == "error" || goPanic.MatchString(text)) {
			p.problems.add(text)
		}
	})
	profile.OnWebError(func(e playwright.WebError) { p.problems.add(e.Error().Error()) })
	t.Cleanup(func() {
		_ = profile.Close() // the test may have closed it
		for _, problem := range p.problems.unexpected() {
			t.Errorf("in the browser: %s", problem)
		}
	})
	p.Page, err = profile.NewPage()
	p.must(err)
	return p
}

var (
	networkFailure = regexp.MustCompile(`net::ERR_|fetching the script|Failed to fetch|Fetch API cannot load`)
	goPanic        = regexp.MustCompile(`^(panic|fatal error): |^\t.*\.go:\d+`)
)

// problems are the errors that a profile's tabs reported.
type problems struct {
	mutex         sync.Mutex
	seen, allowed []string
}

func (p *problems) add(text string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.seen = append(p.seen, text)
}

func (p *problems) unexpected() []string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(p.seen), func(text string) bool {
		return slices.ContainsFunc(p.allowed, func(part string) bool { return strings.Contains(text, part) })
	})
}

// Allow lets pass the browser errors that contain any of some texts.
func (p *Phone) Allow(parts ...string) {
	p.problems.mutex.Lock()
	defer p.problems.mutex.Unlock()
	p.problems.allowed = append(p.problems.allowed, parts...)
}

// NewTab opens a second tab of the same profile.
func (p *Phone) NewTab(fragment string) *Phone {
	p.t.Helper()
	tab := p.NewBlankTab()
	tab.Go(fragment)
	return tab
}

// NewBlankTab is NewTab without loading anything.
func (p *Phone) NewBlankTab() *Phone {
	p.t.Helper()
	tab := *p
	var err error
	tab.Page, err = p.Page.Context().NewPage()
	p.must(err)
	return &tab
}

// Close closes the tab without warning it.
func (p *Phone) Close() {
	p.t.Helper()
	p.must(p.Page.Close())
}

// Visit starts loading a fragment or a whole link, and waits only for the first screen.
func (p *Phone) Visit(fragment string) {
	p.t.Helper()
	if !strings.HasPrefix(fragment, "http") {
		fragment = p.Server.URL + fragment
	}
	_, err := p.Page.Goto(fragment, playwright.PageGotoOptions{WaitUntil: playwright.WaitUntilStateDomcontentloaded})
	p.must(err)
}

// Go enters a fragment or a whole link in the address bar.
func (p *Phone) Go(fragment string) {
	p.t.Helper()
	p.Visit(fragment)
	p.Idle()
}

// Reload reloads the tab.
func (p *Phone) Reload() {
	p.t.Helper()
	_, err := p.Page.Reload()
	p.must(err)
	p.Idle()
}

// Back presses the browser's Back button.
func (p *Phone) Back() {
	p.t.Helper()
	_, err := p.Page.GoBack()
	p.must(err)
	p.Idle()
}

// Idle waits until the app is running and is not waiting for anything.
func (p *Phone) Idle() {
	p.t.Helper()
	p.WaitFor("html[data-ready] #app:not([aria-busy])")
}

// Cached lets the app cache itself, and waits until it says that it will work offline.
func (p *Phone) Cached() {
	p.t.Helper()
	p.Server.AllowCaching()
	p.WaitFor(`html[data-offline="ready"]`)
}

// Offline waits until everything is cached, and stops the server.
func (p *Phone) Offline() {
	p.t.Helper()
	p.Cached()
	p.Server.Stop()
}

// LookForUpdate does what coming back to the app does, and waits until any download has finished or failed.
func (p *Phone) LookForUpdate() {
	p.t.Helper()
	p.Eval(`async () => {
		const { installing } = await (await navigator.serviceWorker.ready).update();
		if (installing) await new Promise((done) => installing.addEventListener("statechange", () => setTimeout(done)));
	}`)
}

// Eval runs a JavaScript expression or function in the page, and returns its result.
func (p *Phone) Eval(script string, arg ...any) any {
	p.t.Helper()
	result, err := p.Page.Evaluate(script, arg...)
	p.must(err)
	return result
}

// must fails the test on an error, and says what was on the screen.
func (p *Phone) must(err error) {
	p.t.Helper()
	if err == nil {
		return
	}
	var screen any
	if p.Page != nil {
		screen, _ = p.Page.Evaluate(`location.hash.slice(0, 80) + "\n" + document.body.innerText.replace(/\n+/g, " | ")`)
	}
	p.t.Fatalf("%v\non the screen: %v", err, screen)
}
