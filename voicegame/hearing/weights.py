"""Written by `python -m training`, from the tuning speakers alone."""

POCKETSPHINX = {
    "bias": 6.28,
    "shortfall": -9.16,
    "worst_gap": -0.67,
    "uncovered_seconds": -1.82,
    "uncovered_syllable": -4.12,
    "log_seconds": 1.84,
    "is_place": 1.43,
    "is_lettered": -0.29,
    "log_margin": 1.14,
    "is_move": -1.17,
    "is_short_move": 4.19,
    "words": -1.0,
    "is_answer": 1.14,
    "shortfall_of_one_word": -3.92,
}

POCKETSPHINX_AND_SMALL = {
    "words": [-0.49, 0.72, 0.58, -0.31, 0.58, 0.0, 0.0],
    "letters": [-1.19, 1.21, -0.07, 1.19, 0.17, 0.0, 0.0],
    "sentence": [-3.96, 0.38, 0.5, 3.75, 0.88, 0.0, 0.0],
    "command": [-1.79, 0.67, 0.0, 2.53, 0.28, 0.0, 0.0],
}

SMALL_ALONE = {
    "words": [-0.93, 0.72, 0.83, 0.0, 0.0, 0.0, 0.0],
    "letters": [-1.69, 1.3, 0.23, 0.0, 0.0, 0.0, 0.0],
    "sentence": [-3.02, 0.56, 0.23, 0.0, 0.0, 0.0, 0.0],
    "command": [0.09, 0.78, 0.0, 0.0, 0.0, 0.0, 0.0],
}

WHISPER = {
    "bias": 0.58,
    "score": 0.95,
    "letters": 0.68,
    "too_short_for_the_sound": -0.58,
    "too_long_for_the_sound": -0.67,
    "is_move": -0.5,
    "is_answer": 1.0,
    "is_chatter": -0.18,
    "is_place": 0.9,
    "is_second_place": -1.78,
    "is_zero": -0.74,
    "is_row": -0.81,
    "is_face": -1.12,
    "is_prompted_reading": 0.52,
    "is_plain_reading": 1.07,
    "prompted_rival": -2.87,
    "plain_rival": -2.66,
    "behind_plain": -0.4,
}

WHISPER_AND_HEAD = {
    "words": [1.25, 0.67, 0.24, 0.74, 0.55, -0.31, -2.34],
    "letters": [-1.72, 0.74, 0.41, 0.93, 0.43, -0.22, -4.45],
    "sentence": [-2.03, 0.5, 0.24, 3.12, 0.56, -0.28, -0.52],
    "command": [-0.21, 0.83, 0.0, 0.34, 0.67, -0.24, -1.0],
}
