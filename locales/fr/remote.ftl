invitation = Le code est : { $first }, { $second }. L'invitation est { $url }
    .spoken = Le code est : { $first }, { $second }.
same-room = { $on ->
    [on] Ce qui est pour tout le monde sera dit par l'hôte.
   *[off] Je dirai tout ici.
}

confirm-invite = J'ouvre cette table aux autres appareils de votre réseau ?
asks-to-join = { $name } demande à entrer. J'accepte ?
somebody-asks-to-join = Quelqu'un demande à entrer. J'accepte ?
guest-welcome = Bienvenue, { $name }.
guest-is-here = { $name } est là.
guest-watches = { $name } regarde.
guest-dropped = { $name } a perdu la connexion. Son siège est gardé.
guest-gone = { $name } n'est plus là.
guest-removed = L'hôte vous a fait quitter la table.
host-is-setting-up = L'hôte prépare la partie.
table-closed = L'hôte a fermé la table. Au revoir.
the-host = l'hôte
chat = { $name } dit : { $text }
chat-how = { say } message, puis votre phrase.
nobody-to-chat-with = Aucun autre appareil n'est à la table.
host-only = Seul l'hôte peut faire cela.
only-watching = Vous ne faites que regarder.
asks-consent = { $name } demande : { $commands }. D'accord ?
asking-the-others = Je demande aux autres.
not-agreed = Il n'y a pas d'accord.
poll-is-open = Une autre question attend encore.

looking-for-tables = Je cherche une table.
no-table-found = Je ne trouve aucune table sur ce réseau ; demandez l'invitation à son hôte.
ask-code = { say } le code de la table. Ce sont deux places.
code-half = { $places }, et ensuite ?
code-whole = { $places }.
link-lost = La liaison avec la table est coupée. Je continue d'essayer.
join-waiting = Je demande à l'hôte.
join-other-version = L'hôte a une autre version du jeu.
join-not-invited = Cette invitation n'est pas, ou plus, celle de cette table.
join-too-many-tries = Trop de codes ont été essayés ; attendez une minute.
join-wrong-code = Ce n'est pas le code de cette table.
join-host-busy = L'hôte répond à une autre question ; réessayez dans un instant.
join-declined = L'hôte n'a pas accepté.
join-crowded = La table ne peut plus accueillir personne.
join-moved = Votre siège a été repris dans une autre fenêtre.
table-unreachable = Aucune table ne répond à { $address }.
table-untrusted = Cet ordinateur ne fait pas confiance au certificat de { $address }.
table-garbled = Ce qui répond à { $address } n'est pas une table de ce jeu.
not-an-invitation = « { $text } » n'est ni une invitation ni un code.
not-an-address = « { $text } » n'est pas une adresse comme 192.168.1.5.
not-a-port = « { $text } » n'est pas un port de 0 à 65535.
cannot-listen = Impossible d'ouvrir la table sur { $address } : { $reason }.
