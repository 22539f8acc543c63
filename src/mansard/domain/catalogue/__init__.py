"""The agency's listings and policy pages."""
