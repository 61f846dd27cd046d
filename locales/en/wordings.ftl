model-use-meaning = understanding everyday words
