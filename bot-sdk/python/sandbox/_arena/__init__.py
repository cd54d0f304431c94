"""Runs a student's Python inside the sandbox as it would run on their own computer."""
