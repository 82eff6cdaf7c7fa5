package app

// Version is the release. In the browser the build's fingerprint follows it, as in "0.1.2+3fa9c2d1".
var Version = "0.1.2"
