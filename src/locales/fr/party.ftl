party-name = Chronology Party
party-seat = { chronology-seat }
party-preference = { chronology-preference }
party-pitch = Tout le monde place chaque carte sur sa frise, en même temps. Sécurise tes cartes quand la nouvelle est trop dure.
party-mode = Party : tout le monde à la fois
party-suggested = Tant de monde ? En mode party, personne n’attend.
party-switch = Mode party
party-rules =
    ## Chronology Party
    Réunis **{ $target } cartes** sur ta frise avant les autres. Tu commences avec une. De 2 à 24 personnes ou équipes, toutes en même temps.
    1. **Tout le monde reçoit la même carte.** Appuie une fois sur **Ma frise** : ce message t’apporte ensuite chaque nouvelle carte.
    2. **Choisis en secret.** Place la carte, ou laisse-la passer pour **Sécuriser** tes cartes en jeu. Tu peux changer d’avis jusqu’au dernier choix ou à la fin du temps.
    3. **C’est juste ?** La carte est à toi, mais **en jeu**. À année égale, les deux côtés sont bons, et avant 1700 la décennie suffit.
    4. **C’est faux ?** Tu perds tes cartes en jeu.
    {""}
    {""}**Conseil.** Tu vois la carte avant de choisir : sécurise quand elle est dure.
    -# Lance une partie avec `/chronology mode:party`. Si ton temps est écoulé, tes cartes sont sécurisées. Atteindre l’objectif ensemble, c’est partager la victoire.

party-how = Appuie une fois sur **Ma frise**, et joue chaque carte de là.
party-card = Carte { $number } · choix faits : { $chosen } sur { $sides } (⏳ = pas encore)
party-race = Toi : { $own } · { $rival } : { $cards }/{ $target }
party-chosen = ☑️ Choix : **{ $choice }**
party-last-card =
    { $verdict ->
        [right] Précédente : ✅ { $date }
        [wrong] Précédente : ❌ { $date }
       *[other] Précédente : { $date }
    }
party-or-secure = Ou laisse passer cette carte :

party-all-right = ✅ Juste : { $names }
party-all-wrong = ❌ Faux : { $names }
party-all-secured = 🔒 Sécurisé : { $names }
party-all-noChoice = ⏱️ Sans choix : { $names }
party-own-right = ✅ **C’est juste !**
party-own-wrong =
    { $count ->
        [0] ❌ **Raté.**
        [one] ❌ **Raté.** Tu perds une carte.
       *[other] ❌ **Raté.** Tu perds { $count } cartes.
    }
party-own-secured =
    { $count ->
        [one] 🔒 Tu as sécurisé une carte.
       *[other] 🔒 Tu as sécurisé { $count } cartes.
    }
party-own-noChoice =
    { $count ->
        [0] ⏱️ Tu n’as pas choisi.
       *[other] ⏱️ Tu n’as pas choisi : tes cartes sont sécurisées.
    }

party-award-run = { chronology-award-run }
party-award-gap = { chronology-award-gap }
party-award-fall = { chronology-award-fall }
