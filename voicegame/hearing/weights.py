"""Written by `python -m training`, from the tuning speakers alone."""

POCKETSPHINX = {
    "bias": 5.38,
    "shortfall": -8.72,
    "worst_gap": -0.54,
    "uncovered_seconds": -1.55,
    "uncovered_syllable": -5.24,
    "log_seconds": 1.01,
    "is_place": 1.97,
    "is_lettered": -0.55,
    "log_margin": 1.08,
    "is_move": -1.52,
    "is_short_move": 2.54,
    "words": -0.77,
    "is_answer": 1.23,
    "shortfall_of_one_word": -4.06,
}

POCKETSPHINX_AND_SMALL = {
    "words": [-0.57, 0.66, 0.81, -0.83, 0.47, 0.0, 0.0],
    "letters": [-1.78, 1.24, -0.01, 1.21, -0.17, 0.0, 0.0],
    "sentence": [-2.51, 0.5, 0.34, 3.36, 1.03, 0.0, 0.0],
    "command": [-2.2, 0.65, 0.0, 2.52, 0.31, 0.0, 0.0],
}

SMALL_ALONE = {
    "words": [-1.01, 0.67, 0.96, 0.0, 0.0, 0.0, 0.0],
    "letters": [-2.78, 1.25, 0.46, 0.0, 0.0, 0.0, 0.0],
    "sentence": [-1.94, 0.6, 0.05, 0.0, 0.0, 0.0, 0.0],
    "command": [-0.14, 0.77, 0.0, 0.0, 0.0, 0.0, 0.0],
}

WHISPER = {
    "bias": -0.18,
    "score": 0.93,
    "letters": 0.71,
    "too_short_for_the_sound": -0.52,
    "too_long_for_the_sound": -0.33,
    "is_move": -0.45,
    "is_answer": 1.37,
    "is_chatter": -0.21,
    "is_place": 0.78,
    "is_second_place": -2.37,
    "is_zero": -0.84,
    "is_row": -0.82,
    "is_face": -1.03,
    "is_prompted_reading": 0.8,
    "is_plain_reading": 0.98,
    "prompted_rival": -2.43,
    "plain_rival": -4.14,
    "behind_plain": -0.39,
}

WHISPER_AND_HEAD = {
    "words": [1.0, 0.81, 0.17, 0.77, 0.5, -0.17, -5.1],
    "letters": [-0.97, 0.94, 0.06, -0.08, 0.55, -0.07, -6.68],
    "sentence": [-1.93, 0.53, 0.1, 2.28, 1.19, -0.32, -0.72],
    "command": [-0.69, 0.72, 0.0, 1.41, 0.51, -0.45, -0.35],
}
