package app

// Version is the release. In the browser the build's fingerprint follows it, as in "0.2.0+3fa9c2d1".
var Version = "0.2.0"
