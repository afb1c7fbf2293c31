chronology-name = Chronology
chronology-seat = Ma frise
chronology-pitch = Place des événements sur ta frise. Continue pour en gagner d’autres, ou sécurise tes gains.
chronology-mode = Classique : à tour de rôle
chronology-settings = objectif : { $target } cartes
chronology-preference = Choisis ta catégorie de départ
chronology-rules =
    ## Chronology
    Réunis **{ $target } cartes** sur ta frise avant les autres. Tu commences avec une. De 2 à 8 personnes ou équipes ; environ 20 minutes à quatre.
    1. **Le dé désigne une pioche.** Sur blanc, tu la choisis ; sur noir, c’est la personne qui lit, celle qui te précède.
    2. **Place la carte** avant, entre ou après les tiennes. À année égale, les deux côtés sont bons, et avant 1700 la décennie suffit.
    3. **C’est juste ?** La carte est à toi, mais **en jeu**. Tu peux **Continuer**, ou **Sécuriser** tes cartes pour de bon et finir ton tour.
    4. **C’est faux ?** Tu perds tes cartes en jeu. À trois ou plus, la carte circule, toujours cachée, et qui la place bien la gagne, sécurisée. La personne qui te précède ne participe pas.
    5. **Pas ton tour ?** Touche un emplacement pour faire un pronostic secret. La révélation dit qui avait raison.
    {""}
    {""}**Conseils.** Les grands écarts sont sûrs : continue tant que ta frise est courte, et sécurise dès que trois cartes sont en jeu. Observe les erreurs des autres : elles t’aident à cerner la date.
    -# Lance une partie avec `/chronology`. Si ton temps est écoulé, cela compte comme une erreur, ou tes cartes sont sécurisées.

chronology-pick-white = 🎲 Le dé tombe sur ⬜ **blanc** : { $side } choisit la pioche.
chronology-pick-black = 🎲 Le dé tombe sur ⬛ **noir** : { $side }, qui lit la carte, choisit la pioche pour { $owner }.
chronology-die-colour = 🎲 Le dé indique { $category }.
chronology-die-white = 🎲 Le dé est tombé sur blanc, et la pioche est { $category }.
chronology-die-black = 🎲 Le dé est tombé sur noir, et la pioche est { $category }.
chronology-die-none = { $category }.
chronology-going-round = 🔁 La carte ratée circule ({ $category }).
chronology-ask-placing = Où va cette carte ?
chronology-ask-goingRound = Place-la bien pour la gagner, sécurisée.
chronology-must-place = { $side } doit placer :
chronology-must-choose = { $side } peut continuer ou sécuriser.
chronology-go-on-or-secure =
    { $atRisk ->
        [one] **Continuer** et risquer cette carte, ou la **Sécuriser** et finir le tour ?
       *[other] **Continuer** et risquer { $atRisk } cartes, ou les **Sécuriser** et finir le tour ?
    }
chronology-secure = Sécuriser
chronology-pile = Pioche { $label }
chronology-black-pile = **Sur noir**, une partie lente n’attend pas la personne qui lit. Quand c’est toi, quelle pioche donner à la suivante ?

chronology-timeline-of = Frise : { $side }
chronology-other-timeline = Lire une frise en entier
chronology-at-risk = en jeu
chronology-lost-card = perdue
chronology-secured = sécurisée
chronology-progress =
    { $atRisk ->
        [0] { $cards }/{ $target }
       *[other] { $cards }/{ $target }, { $atRisk } en jeu
    }
chronology-winning-timeline =
    { $cards ->
        [one] La frise gagnante : une carte
       *[other] La frise gagnante : { $cards } cartes
    }
chronology-award-run = 🔥 Plus longue série : { $names }, { $count } cartes
chronology-award-gap =
    { $count ->
        [one] 🎯 Écart le plus étroit : { $names }, un an
       *[other] 🎯 Écart le plus étroit : { $names }, { $count } ans
    }
chronology-award-fall = 💥 Plus lourde chute : { $names }, { $count } cartes perdues

chronology-picked = { $side } choisit { $category }.
chronology-right = ✅ { $side } a vu juste : { $card }
chronology-taken = ✅ { $side } a vu juste et gagne la carte, sécurisée : { $card }
chronology-missed = ❌ { $side } se trompe avec « { $gap } » : { $card }
chronology-missed-briefly = ❌ { $side } se trompe avec « { $gap } ».
chronology-lost =
    { $count ->
        [one] { $side } perd sa carte en jeu.
       *[other] { $side } perd { $count } cartes en jeu.
    }
chronology-secures =
    { $count ->
        [one] 🔒 { $side } sécurise une carte.
       *[other] 🔒 { $side } sécurise { $count } cartes.
    }
chronology-discarded = Personne ne gagne la carte. C’était : { $card }
chronology-withdrawn = La carte en cours est défaussée sans être révélée.
chronology-last-card = La dernière carte est jouée : la frise la plus longue l’emporte.
chronology-timed-out-picking = ⏱️ Temps écoulé pour { $side } : j’ai tiré une pioche au sort.
chronology-timed-out-placing = ⏱️ Temps écoulé pour { $side } : cela compte comme une erreur.
chronology-timed-out-goOnOrSecure = ⏱️ Temps écoulé pour { $side } : j’ai sécurisé ses cartes.
chronology-timed-out-goingRound = ⏱️ Temps écoulé pour { $side }, qui passe.
chronology-stepped-out = { $side } manque ce tour, ce qui compte comme un temps écoulé.
