"""The smoke model against measured room fires."""
