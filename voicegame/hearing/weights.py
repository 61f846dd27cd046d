"""Written by `python -m training`, from the tuning speakers alone."""

POCKETSPHINX = {
    "bias": 6.19,
    "shortfall": -9.13,
    "worst_gap": -0.64,
    "uncovered_seconds": -1.91,
    "uncovered_syllable": -4.16,
    "log_seconds": 1.62,
    "is_place": 1.43,
    "is_lettered": -0.45,
    "log_margin": 1.13,
    "is_move": -1.1,
    "is_short_move": 2.53,
    "words": -0.97,
    "is_answer": 1.04,
    "shortfall_of_one_word": -3.7,
}

POCKETSPHINX_AND_SMALL = {
    "words": [-0.27, 0.7, 0.85, -0.5, 0.28, 0.0, 0.0],
    "letters": [-2.01, 1.3, 0.07, 1.23, -0.08, 0.0, 0.0],
    "sentence": [-2.48, 0.5, 0.36, 3.25, 0.97, 0.0, 0.0],
    "command": [-1.85, 0.66, 0.0, 2.44, 0.29, 0.0, 0.0],
}

SMALL_ALONE = {
    "words": [-0.8, 0.71, 1.02, 0.0, 0.0, 0.0, 0.0],
    "letters": [-2.82, 1.46, 0.46, 0.0, 0.0, 0.0, 0.0],
    "sentence": [-1.94, 0.6, 0.05, 0.0, 0.0, 0.0, 0.0],
    "command": [0.11, 0.78, 0.0, 0.0, 0.0, 0.0, 0.0],
}

WHISPER = {
    "bias": 0.27,
    "score": 0.95,
    "letters": 0.72,
    "too_short_for_the_sound": -0.57,
    "too_long_for_the_sound": -0.14,
    "is_move": -0.55,
    "is_answer": 1.1,
    "is_chatter": -0.29,
    "is_place": 0.83,
    "is_second_place": -2.27,
    "is_zero": -0.76,
    "is_row": -0.81,
    "is_face": -1.24,
    "is_prompted_reading": 0.65,
    "is_plain_reading": 1.0,
    "prompted_rival": -2.73,
    "plain_rival": -2.89,
    "behind_plain": -0.41,
}

WHISPER_AND_HEAD = {
    "words": [1.23, 0.81, 0.14, 0.59, 0.57, -0.18, -3.87],
    "letters": [-1.04, 1.1, 0.06, -0.18, 0.59, 0.01, -5.02],
    "sentence": [-1.98, 0.51, 0.12, 2.07, 1.17, -0.32, -0.73],
    "command": [-0.45, 0.67, 0.0, 1.32, 0.49, -0.43, -0.33],
}
