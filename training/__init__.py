"""Builds the models that come with the game. The game never imports it."""
