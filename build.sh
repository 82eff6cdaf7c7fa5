#!/usr/bin/env bash
# Builds, serves, tests and packages Hackdeck. It needs Go and Node, and sets up the rest.
set -euo pipefail
cd "$(dirname "$0")"

site() { go run ./web/cmd/site "$@"; }
step() { printf '\n== %s\n' "$1"; }

# Installs Debian packages where it can. The caller checks that it has what it needs.
try_install() {
	local sudo=""
	[ "$(id -u)" = 0 ] || sudo="sudo -n"
	if [ -f /etc/debian_version ] && $sudo apt-get update -q; then
		$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qy "$@" || true
	fi
}

need_chromium() {
	go run ./web/cmd/chromium 2>/dev/null && return
	try_install chromium
	go run ./web/cmd/chromium
}

need_relay() {
	go run ./web/cmd/relay -find 2>/dev/null && return
	try_install mosquitto
	go run ./web/cmd/relay -find
}

need_engines() {
	local programs=(WebKitWebDriver firefox-esr Xvfb) packages=(webkit2gtk-driver firefox-esr xvfb)
	hash "${programs[@]}" 2>/dev/null && return
	try_install "${packages[@]}"
	hash "${programs[@]}" 2>/dev/null && return
	echo "This needs ${programs[*]} on the PATH. On Debian: sudo apt-get install ${packages[*]}" >&2
	return 1
}

lint() {
	local unformatted staticcheck
	unformatted=$(gofmt -l app engine content wasm web)
	if [ -n "$unformatted" ]; then
		printf 'gofmt would change:\n%s\n' "$unformatted" >&2
		return 1
	fi
	staticcheck=$(go tool -n staticcheck) # built for this machine, whichever target it checks
	go vet -tags engines ./...
	"$staticcheck" -tags engines ./...
	GOOS=js GOARCH=wasm go vet ./wasm/... ./web/e2e/rig
	GOOS=js GOARCH=wasm "$staticcheck" ./wasm/... ./web/e2e/rig
	site npm
	npm --prefix web run --silent lint
}

case "${1:-build}" in
build) site build ;;
serve) site serve "${@:2}" ;;
relay)
	need_relay
	go run ./web/cmd/relay
	;;
package) site package ;;
lint) lint ;;
format)
	gofmt -w app engine content wasm web
	site npm
	npm --prefix web run --silent format
	;;
test)
	step "Lint and types"
	lint
	step "Go tests"
	go list ./... | grep -v /web/e2e | xargs go test
	step "Browser tests"
	need_chromium
	need_relay
	go test -count=1 -timeout 30m ./web/e2e
	;;
browsers)
	need_engines
	need_relay
	go test -tags engines -count=1 -timeout 30m -v -run "Engines/${2:-}" ./web/engines
	;;
bench)
	need_chromium
	need_relay
	grep -rl --include='*_test.go' '^func Benchmark' app engine web/e2e | xargs dirname | sort -u | sed 's|^|./|' |
		xargs go test -p 1 -timeout 30m -run '^$' -benchtime 300ms -bench "${2:-.}" |
		grep --line-buffered -Ev '^(goos|goarch|pkg|cpu): |^(PASS|ok)\b'
	echo "The benchmarks took $SECONDS seconds."
	;;
*)
	echo "usage: ./build.sh [build | serve [host:port] | relay | test | browsers [pattern] | lint | format | bench [pattern] | package]" >&2
	exit 2
	;;
esac
