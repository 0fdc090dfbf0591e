"""HTTP and WebSocket routes. `static/` is the whole browser client."""
