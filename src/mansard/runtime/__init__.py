"""What all agents share: tools, providers, the loop, turns and usage."""
