"""Algorithms that choose which walls to open."""
