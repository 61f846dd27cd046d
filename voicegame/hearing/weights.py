"""Written by `python -m training`, from the tuning speakers alone."""

WHISPER = {
    "bias": 0.43,
    "score": 0.92,
    "letters": 0.69,
    "too_short_for_the_sound": -0.5,
    "too_long_for_the_sound": -0.6,
    "is_move": -0.48,
    "is_answer": 1.06,
    "is_chatter": -0.35,
    "is_place": 0.81,
    "is_second_place": -1.93,
    "is_zero": -0.74,
    "is_row": -0.85,
    "is_face": -0.95,
    "is_prompted_reading": 0.59,
    "is_plain_reading": 1.11,
    "prompted_rival": -3.15,
    "plain_rival": -2.76,
    "behind_plain": -0.41,
}

WHISPER_AND_HEAD = {
    "words": [0.92, 0.76, 0.28, 0.61, 0.42, -0.21, -4.02],
    "letters": [-1.39, 1.05, 0.41, 0.41, 0.57, -0.11, -4.02],
    "sentence": [-0.97, 0.79, -0.28, 1.33, 1.16, -0.27, -0.57],
    "command": [-0.51, 0.71, 0.0, 2.49, 0.25, -1.59, -0.09],
}

POCKETSPHINX = {
    "bias": 5.79,
    "shortfall": -9.02,
    "worst_gap": -0.66,
    "uncovered_seconds": -2.63,
    "uncovered_syllable": -3.22,
    "log_seconds": 1.39,
    "is_place": 1.42,
    "is_lettered": -0.64,
    "log_margin": 1.17,
    "is_move": -0.96,
    "is_short_move": 2.05,
    "words": -0.89,
    "is_answer": 0.92,
    "shortfall_of_one_word": -3.51,
}

POCKETSPHINX_AND_SMALL = {
    "words": [-1.17, 0.66, 0.61, 0.67, 0.02, 0.0, 0.0],
    "letters": [-2.39, 0.95, -0.12, 0.92, 0.43, 0.0, 0.0],
    "sentence": [-3.99, 0.43, 0.38, 3.88, 0.95, 0.0, 0.0],
    "command": [-2.03, 0.64, 0.0, 2.49, 0.38, 0.0, 0.0],
}

SMALL_ALONE = {
    "words": [-1.53, 0.66, 0.73, 0.0, 0.0, 0.0, 0.0],
    "letters": [-3.17, 0.96, 0.22, 0.0, 0.0, 0.0, 0.0],
    "sentence": [-3.17, 0.48, 0.25, 0.0, 0.0, 0.0, 0.0],
    "command": [-0.15, 0.8, 0.0, 0.0, 0.0, 0.0, 0.0],
}
