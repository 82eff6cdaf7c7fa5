//go:build js

package host

import (
	"errors"
	"syscall/js"
)

// webCrypto is live.Crypto over web/src/crypto.ts.
type webCrypto struct{ glue js.Value }

func (c webCrypto) call(function string, args ...[]byte) (js.Value, error) {
	arrays := make([]any, len(args))
	for i, arg := range args {
		arrays[i] = toJS(arg)
	}
	return Await(c.glue.Call(function, arrays...))
}

func (c webCrypto) bytes(function string, args ...[]byte) ([]byte, error) {
	array, err := c.call(function, args...)
	if err != nil {
		return nil, err
	}
	return toGo(array), nil
}

func (c webCrypto) Random(n int) []byte                       { return toGo(c.glue.Call("random", n)) }
func (c webCrypto) Hash(data []byte) ([]byte, error)          { return c.bytes("hash", data) }
func (c webCrypto) Sign(private, data []byte) ([]byte, error) { return c.bytes("sign", private, data) }

func (c webCrypto) Encrypt(key, nonce, plain, extra []byte) ([]byte, error) {
	return c.bytes("encrypt", key, nonce, plain, extra)
}

func (c webCrypto) Decrypt(key, nonce, sealed, extra []byte) ([]byte, error) {
	return c.bytes("decrypt", key, nonce, sealed, extra)
}

func (c webCrypto) NewKeyPair() (private, public []byte, err error) {
	pair, err := c.call("newKeyPair")
	if err != nil {
		return nil, nil, err
	}
	return toGo(pair.Index(0)), toGo(pair.Index(1)), nil
}

func (c webCrypto) Verify(public, signature, data []byte) error {
	matches, err := c.call("verify", public, signature, data)
	if err == nil && !matches.Bool() {
		return errors.New("the signature does not match")
	}
	return err
}
