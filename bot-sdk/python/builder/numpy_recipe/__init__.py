"""Builds numpy for the runtime."""
