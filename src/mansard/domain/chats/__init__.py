"""A broker's chats with the intake agent."""
