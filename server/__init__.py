"""All the I/O. Not a public interface: use the `plansza` command and the protocol."""
