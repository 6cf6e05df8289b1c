"""What a judge decides about a cup. Each decision goes on the public record."""
