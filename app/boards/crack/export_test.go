package crack

var Outlooks = outlooks
