"""Pure rules: no I/O, no clock and no ambient randomness. Not a public interface."""
