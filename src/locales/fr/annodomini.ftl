annodomini-name = Anno Domini
annodomini-seat = Ma main
annodomini-pitch = Débarrasse-toi de tes cartes en les posant dans une rangée aux dates cachées. Bluffe, ou conteste la personne qui te précède.
annodomini-deal =
    { $cards ->
        [one] une carte en main
       *[other] { $cards } cartes en main
    }
annodomini-preset = { $preset } : { $cards } cartes de pénalité
annodomini-to-the-right = on joue vers la droite
annodomini-ends-only = aux extrémités seulement
annodomini-rules =
    ## Anno Domini
    {""}**Débarrasse-toi de tes { $cards } cartes** avant les autres. Personne ne voit les dates, pas même les siennes. De 2 à 10 personnes ou équipes ; environ 25 minutes à quatre.
    1. **À ton tour, pose une carte** { $gaps ->
        [ends] à un bout de la rangée
       *[any] où tu veux dans la rangée
    }, du plus ancien au plus récent. Rien n’est vérifié : tu peux bluffer.
    2. **Ou conteste.** La rangée est révélée. S’il y a une erreur, qui a posé en dernier pioche { $placerDraws } cartes, même si la sienne était juste. Si tout est en ordre, tu en pioches { $challengerDraws }. Puis une nouvelle rangée commence { $preset ->
        [short] avec une carte de la main.
       *[classic] avec une carte de la pioche.
    }
    3. **Ta dernière carte** révèle la rangée. En ordre : tu gagnes. Sinon, tu pioches { $placerDraws } cartes.
    4. **Tu ouvres une rangée avec une seule carte ?** Tu en pioches deux et dois poser les trois dans l’ordre.
    5. **Pas ton tour ?** Appuie sur **J’en doute**, une fois par rangée. La révélation dit qui l’avait vu venir.
    {""}
    {""}**Conseils.** En posant une carte, tu réponds de toute la rangée : en cas de doute, conteste. Bluffe avec tes cartes les plus dures tant que la rangée est courte, et gardes-en une très ancienne ou très récente pour la fin.
    -# Lance une partie avec `/annodomini`. Ta main arrive en MP, ou appuie sur **Ma main**. Si ton temps est écoulé, tu pioches 2 cartes.

annodomini-row = **La rangée**, du plus ancien au plus récent
annodomini-row-title = La rangée
annodomini-row-empty = La rangée est vide et s’ouvre avec une carte de la main.
annodomini-row-alt = La rangée, du plus ancien au plus récent : { $cards }
annodomini-whole-row = Toute la rangée
annodomini-earliest = plus ancien
annodomini-latest = plus récent
annodomini-placed-by = posée par { $side }
annodomini-holds =
    { $count ->
        [0] aucune carte
        [one] une carte
       *[other] { $count } cartes
    }
annodomini-task-one-card = Ouverture à une carte : pioches-en deux et pose les trois dans l’ordre.

annodomini-hand =
    { $count ->
        [0] **Ta main**, aucune carte
        [one] **Ta main**, une carte
       *[other] **Ta main**, { $count } cartes
    }
annodomini-card = Carte { $number }
annodomini-pick-opener = Choisis une carte pour ouvrir la rangée.
annodomini-gap-before = Avant la { $before }
annodomini-gap-between = Entre { $after } et { $before }
annodomini-gap-after = Après la { $after }
annodomini-one-card-opening = **Tu ouvres avec une seule carte, tu en as donc pioché deux.** Pose les trois dans l’ordre pour gagner.
annodomini-pick-earliest = Laquelle est **la plus ancienne** ?
annodomini-pick-second =
    En premier : { $first }
    Laquelle est la **deuxième** ? L’autre vient en dernier, puis les trois sont révélées.
annodomini-challenge = Contester
annodomini-confirm = Contester cette rangée ? S’il y a une erreur, { $placer } pioche { $placerDraws } cartes. Si elle est en ordre, tu en pioches { $challengerDraws }.
annodomini-confirm-challenge = Oui, je conteste

annodomini-placed =
    { $number ->
        [0] { $side } pose une carte.
       *[other] { $side } pose une carte en position { $number }.
    }
annodomini-reveal-challenge = 🔍 { $side } met en doute { $placer }.
annodomini-reveal-lastCard = 🔍 { $side } a posé sa dernière carte : la rangée est révélée.
annodomini-reveal-oneCardOpening = 🔍 { $side } ouvre avec une seule carte et en pose trois.
annodomini-in-order = ✅ **La rangée est en ordre.**
annodomini-broken = ❌ **La rangée est fausse.**
annodomini-was-in-order = ✅ **La rangée révélée était en ordre.**
annodomini-was-broken = ❌ **La rangée révélée était fausse.**
annodomini-out-of-place = mal placée
annodomini-from-the-pile = de la pioche
annodomini-drew =
    { $count ->
        [0] { $side } ne pioche rien : la pioche est vide.
        [one] { $side } pioche une carte.
       *[other] { $side } pioche { $count } cartes.
    }
annodomini-timed-out = ⏱️ Temps écoulé pour { $side } : le tour passe.
annodomini-missed-turn = 💤 { $side } manque un tour, ce qui compte comme un temps écoulé.
annodomini-reshuffled = 🔀 La pioche était vide : la défausse a été mélangée pour en former une nouvelle. Certaines cartes vont revenir.
annodomini-row-withdrawn = La personne qui a posé en dernier est partie : la rangée est défaussée sans être révélée.
annodomini-winning-row = La rangée gagnante : { $cards } cartes dans l’ordre
annodomini-award-bluff =
    { $count ->
        [one] 🎭 Plus gros bluff réussi : { $names }, un an d’écart
       *[other] 🎭 Plus gros bluff réussi : { $names }, { $count } ans d’écart
    }
annodomini-award-challenge =
    { $count ->
        [one] 🔍 Œil le plus vif : { $names }, pour avoir repéré une erreur d’un an
       *[other] 🔍 Œil le plus vif : { $names }, pour avoir repéré une erreur de { $count } ans
    }
annodomini-award-row = 🧱 Plus longue rangée juste : { $names }, { $count } cartes
