// Package e2e tests the built site in Chromium, one file to a feature.
package e2e

import (
	"testing"

	"hackdeck/web/browser"
)

func TestMain(m *testing.M) { browser.Main(m) }
