model-use-meaning = comprendre les mots de tous les jours
