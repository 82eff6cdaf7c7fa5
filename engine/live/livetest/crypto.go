// Package livetest has what tests of a live table need in place of a browser.
package livetest

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"errors"
	"math/big"
)

// Crypto is live.Crypto from the standard library. Its keys and signatures are written as WebCrypto writes them.
type Crypto struct{}

// Random implements live.Crypto.
func (Crypto) Random(n int) []byte {
	data := make([]byte, n)
	_, _ = rand.Read(data) // it never fails
	return data
}

// Hash implements live.Crypto.
func (Crypto) Hash(data []byte) ([]byte, error) {
	sum := sha256.Sum256(data)
	return sum[:], nil
}

func gcm(key []byte) (cipher.AEAD, error) {
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	return cipher.NewGCM(block)
}

// Encrypt implements live.Crypto.
func (Crypto) Encrypt(key, nonce, plain, extra []byte) ([]byte, error) {
	aead, err := gcm(key)
	if err != nil {
		return nil, err
	}
	return aead.Seal(nil, nonce, plain, extra), nil
}

// Decrypt implements live.Crypto.
func (Crypto) Decrypt(key, nonce, sealed, extra []byte) ([]byte, error) {
	aead, err := gcm(key)
	if err != nil {
		return nil, err
	}
	return aead.Open(nil, nonce, sealed, extra)
}

// NewKeyPair implements live.Crypto.
func (Crypto) NewKeyPair() (private, public []byte, err error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, err
	}
	if private, err = x509.MarshalPKCS8PrivateKey(key); err == nil {
		public, err = key.PublicKey.Bytes()
	}
	return private, public, err
}

// half is the size of each of a signature's two numbers.
const half = 32

// Sign implements live.Crypto.
func (Crypto) Sign(private, data []byte) ([]byte, error) {
	key, err := x509.ParsePKCS8PrivateKey(private)
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256(data)
	r, s, err := ecdsa.Sign(rand.Reader, key.(*ecdsa.PrivateKey), sum[:])
	if err != nil {
		return nil, err
	}
	return append(r.FillBytes(make([]byte, half)), s.FillBytes(make([]byte, half))...), nil
}

// Verify implements live.Crypto.
func (Crypto) Verify(public, signature, data []byte) error {
	key, err := ecdsa.ParseUncompressedPublicKey(elliptic.P256(), public)
	if err != nil {
		return err
	}
	sum := sha256.Sum256(data)
	if len(signature) != 2*half || !ecdsa.Verify(key, sum[:], new(big.Int).SetBytes(signature[:half]), new(big.Int).SetBytes(signature[half:])) {
		return errors.New("the signature does not match")
	}
	return nil
}
