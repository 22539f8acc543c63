"""How the built-in planner turns tool results into a reply."""
