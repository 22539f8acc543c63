"""An investigation's workspace: what it holds, the operations that build it, and where it is kept."""
