"""A result as a page to print, with its plans drawn."""
