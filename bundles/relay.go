package bundles

import (
	"context"
	"io"
	"sync"
)

// Unpacking may run ahead of parsing by chunkSize*maxChunks bytes, over all files.
const (
	chunkSize = 256 << 10
	maxChunks = 32
)

// A chunkPool lends a bounded number of buffers, made when first needed.
type chunkPool struct {
	lent chan struct{}
	mu   sync.Mutex
	// free is a stack, so that the buffer most likely to be in the cache goes first.
	free [][]byte
}

func newChunkPool() *chunkPool { return &chunkPool{lent: make(chan struct{}, maxChunks)} }

// get waits for a buffer. It cannot wait for ever, since each lent one is on its
// way to a running parser.
func (p *chunkPool) get() []byte {
	p.lent <- struct{}{}
	p.mu.Lock()
	defer p.mu.Unlock()
	if last := len(p.free) - 1; last >= 0 {
		chunk := p.free[last]
		p.free = p.free[:last]
		return chunk
	}
	return make([]byte, chunkSize)
}

func (p *chunkPool) put(chunk []byte) {
	p.mu.Lock()
	p.free = append(p.free, chunk[:chunkSize])
	p.mu.Unlock()
	<-p.lent
}

// fill reads a chunk from r. A chunk that is not full is the last.
func (p *chunkPool) fill(r io.Reader) ([]byte, error) {
	chunk := p.get()
	n, err := io.ReadFull(r, chunk)
	if err == io.EOF || err == io.ErrUnexpectedEOF {
		err = nil
	}
	return chunk[:n], err
}

// A relay carries one file from the goroutine that unpacks it to the one that
// parses it.
type relay struct {
	ctx  context.Context
	pool *chunkPool
	// chunk is lent from the pool, and unread is its tail.
	chunk, unread []byte
	// more is nil for a file that fits in its first chunk.
	more chan []byte
}

// newRelay reads the first chunk of r. The caller must then call send, and the
// parser release.
func newRelay(ctx context.Context, pool *chunkPool, r io.Reader) (*relay, error) {
	first, err := pool.fill(r)
	if err != nil {
		pool.put(first)
		return nil, err
	}
	carrier := &relay{ctx: ctx, pool: pool, chunk: first, unread: first}
	if len(first) == chunkSize {
		carrier.more = make(chan []byte, maxChunks)
	}
	return carrier, nil
}

// send passes on the rest of r.
func (c *relay) send(r io.Reader) error {
	if c.more == nil {
		return nil
	}
	defer close(c.more)
	for {
		chunk, err := c.pool.fill(r)
		c.more <- chunk
		if err != nil || len(chunk) < chunkSize {
			return err
		}
	}
}

// head returns the start of the file, and whether that is all of it. It is
// valid until the first Read.
func (c *relay) head() (start []byte, whole bool) { return c.unread, c.more == nil }

func (c *relay) Read(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	for len(c.unread) == 0 {
		if !c.next() {
			return 0, io.EOF
		}
	}
	n := copy(p, c.unread)
	c.unread = c.unread[n:]
	return n, nil
}

func (c *relay) next() (ok bool) {
	if c.chunk != nil {
		c.pool.put(c.chunk)
		c.chunk = nil
	}
	if c.more != nil {
		c.chunk, ok = <-c.more
	}
	c.unread = c.chunk
	return ok
}

// release gives back all chunks, read or not.
func (c *relay) release() {
	for more := true; more; {
		more = c.next()
	}
}
