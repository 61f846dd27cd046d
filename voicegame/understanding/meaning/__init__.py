"""The matcher of meaning. Importing this costs nothing: numpy comes with the first guess."""
