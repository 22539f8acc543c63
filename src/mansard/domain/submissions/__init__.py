"""What happens to a draft once its broker approves it: creation, moderation and photos."""
