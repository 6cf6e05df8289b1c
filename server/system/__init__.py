"""The machine under the server: event loop, garbage collector, network, logs and input."""
