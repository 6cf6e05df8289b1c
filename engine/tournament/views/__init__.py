"""What watchers and judges are shown of a tournament."""
