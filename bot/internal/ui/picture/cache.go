package picture

import "sync"

// cache keeps at most limit bytes in two generations. When the young one is
// full the old one is dropped, so whatever is in use survives.
type cache[K comparable] struct {
	limit int

	mu         sync.Mutex
	young, old map[K][]byte
	youngBytes int
}

func (c *cache[K]) get(key K) ([]byte, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if value, ok := c.young[key]; ok {
		return value, true
	}
	value, ok := c.old[key]
	if ok {
		c.add(key, value)
	}
	return value, ok
}

func (c *cache[K]) put(key K, value []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.add(key, value)
}

// getOrDraw draws what is missing outside the lock, so no table waits for another.
func (c *cache[K]) getOrDraw(key K, draw func() []byte) []byte {
	value, ok := c.get(key)
	if !ok {
		value = draw()
		c.put(key, value)
	}
	return value
}

func (c *cache[K]) add(key K, value []byte) {
	if c.young == nil || c.youngBytes+len(value) > c.limit/2 {
		c.old, c.young, c.youngBytes = c.young, map[K][]byte{}, 0
	}
	c.young[key] = value
	c.youngBytes += len(value)
}
