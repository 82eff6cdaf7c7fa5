package live

import (
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"slices"
)

// Crypto is SHA-256, AES-GCM and ECDSA on P-256, as WebCrypto has them. Its methods may block.
type Crypto interface {
	Random(n int) []byte
	Hash(data []byte) ([]byte, error)
	Encrypt(key, nonce, plain, extra []byte) ([]byte, error)
	Decrypt(key, nonce, sealed, extra []byte) ([]byte, error)
	// NewKeyPair returns a private key in PKCS #8, and its public key as an uncompressed point.
	NewKeyPair() (private, public []byte, err error)
	Sign(private, data []byte) ([]byte, error)
	Verify(public, signature, data []byte) error
}

// Device names a device by a hash of its public key.
type Device string

// Identity is a device's key pair.
type Identity struct {
	Device  Device `json:"device"`
	Private []byte `json:"private"`
	Public  []byte `json:"public"`
}

// NewIdentity makes a key pair.
func NewIdentity(c Crypto) (id Identity, err error) {
	if id.Private, id.Public, err = c.NewKeyPair(); err == nil {
		id.Device, err = deviceOf(c, id.Public)
	}
	return id, err
}

func deviceOf(c Crypto, public []byte) (Device, error) {
	name, err := digest(c, public)
	return Device(name), err
}

func digest(c Crypto, data []byte) (string, error) {
	hash, err := c.Hash(data)
	if err != nil {
		return "", err
	}
	return letters.EncodeToString(hash[:keySize]), nil
}

// NewKey makes a link's key.
func NewKey(c Crypto) []byte { return c.Random(keySize) }

// MaxPacket is the largest message on the wire, in bytes.
const MaxPacket = 256 << 10

// ErrTooLarge refuses a message over MaxPacket.
var ErrTooLarge = fmt.Errorf("it is larger than %d KB, the limit for a message", MaxPacket>>10)

const (
	nonceSize     = 12
	publicSize    = 65
	signatureSize = 64
	maxInflated   = 8 << 20
)

// Channel is one end of a link. A packet on it is a nonce and then, encrypted with the link's key, the sender's public
// key, their signature and the message. Both the signature and the encryption cover the topic, so a packet is good for
// one link and one direction. This layout never changes: it is how apps of different versions tell each other so.
type Channel struct {
	// In and Out are the topics that this end hears and speaks on. They tell the relay nothing of the key.
	In, Out string

	crypto   Crypto
	link     Link
	me       Identity
	deflater *flate.Writer // the GM's end has one; a new one costs a megabyte
}

// NewChannel opens the end of a link that belongs to a device: the GM's, if the link names it.
func NewChannel(c Crypto, link Link, me Identity) (*Channel, error) {
	topic, err := digest(c, slices.Concat([]byte("topic"), link.Key))
	ch := &Channel{In: "hackdeck/" + topic + "/down", Out: "hackdeck/" + topic + "/up", crypto: c, link: link, me: me}
	if me.Device == link.GM {
		ch.In, ch.Out = ch.Out, ch.In
		ch.deflater, _ = flate.NewWriter(nil, flate.DefaultCompression) // only a wrong level fails
	}
	return ch, err
}

// Seal makes a packet of a message. Only the GM's are compressed, so no guest can make the GM unpack a bomb.
func (ch *Channel) Seal(message []byte) ([]byte, error) {
	if len(message) > maxInflated {
		return nil, ErrTooLarge
	}
	if ch.deflater != nil {
		var packed bytes.Buffer
		ch.deflater.Reset(&packed)
		_, _ = ch.deflater.Write(message) // a bytes.Buffer cannot fail
		_ = ch.deflater.Close()
		message = packed.Bytes()
	}
	signature, err := ch.crypto.Sign(ch.me.Private, slices.Concat([]byte(ch.Out), message))
	if err != nil {
		return nil, err
	}
	nonce := ch.crypto.Random(nonceSize)
	sealed, err := ch.crypto.Encrypt(ch.link.Key, nonce, slices.Concat(ch.me.Public, signature, message), []byte(ch.Out))
	if len(nonce)+len(sealed) > MaxPacket {
		return nil, ErrTooLarge
	}
	return append(nonce, sealed...), err
}

var errForeign = errors.New("it is not a packet of this link")

// Open checks a packet, and returns its message and who sent it. A guest's end takes only what the GM sent.
func (ch *Channel) Open(packet []byte) (from Device, message []byte, err error) {
	switch {
	case len(packet) > MaxPacket:
		return "", nil, ErrTooLarge
	case len(packet) < nonceSize:
		return "", nil, errForeign
	}
	plain, err := ch.crypto.Decrypt(ch.link.Key, packet[:nonceSize], packet[nonceSize:], []byte(ch.In))
	if err != nil || len(plain) < publicSize+signatureSize {
		return "", nil, errForeign
	}
	public, signature, message := plain[:publicSize], plain[publicSize:publicSize+signatureSize], plain[publicSize+signatureSize:]
	atGM := ch.deflater != nil
	if from, err = deviceOf(ch.crypto, public); err != nil || !atGM && from != ch.link.GM {
		return "", nil, errForeign
	}
	if err := ch.crypto.Verify(public, signature, slices.Concat([]byte(ch.In), message)); err != nil {
		return "", nil, errForeign
	}
	if !atGM {
		message, err = io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(message)), maxInflated))
	}
	return from, message, err
}
