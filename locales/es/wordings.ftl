model-use-meaning = entender el lenguaje corriente
