cmd-streak = Jouer à Streak : une frise et trois vies, en solo ou ensemble
    .name = streak
cmd-streak-mode = En solo et en privé (par défaut), ou ensemble dans ce salon
    .name = mode
streak-mode-alone = solo
streak-mode-together = ensemble

streak-name = Streak
streak-seat = Dans ma langue
streak-rules =
    ## Streak
    Une frise et **trois vies**. Combien de cartes placeras-tu ? Il n’y a pas de chrono.
    1. **Place la carte** avant, entre ou après les autres. À année égale, les deux côtés sont bons. Les cartes faciles viennent d’abord.
    2. **Elle est révélée** et prend sa vraie place : les écarts se resserrent.
    3. **Une erreur coûte une vie.** Ton score est le nombre de cartes justes.
    {""}
    {""}**En solo**, tu joues en privé, tu peux t’interrompre, et ton record est gardé pour chaque thème. **Ensemble**, le salon partage les vies : tout le monde peut placer une carte, mais personne deux de suite.
    -# Lance une partie avec `/streak` ou `/streak mode:ensemble`.

streak-intro-alone = **Streak.** Place chaque carte. Une erreur coûte une vie.
streak-intro-together = Tout le monde peut placer la carte, mais personne deux de suite. Une erreur vous coûte une vie.
streak-standing =
    { $lives ->
        [one] { $hearts } 1 vie · **Score : { $score }**
       *[other] { $hearts } { $lives } vies · **Score : { $score }**
    }
streak-right-alone = { party-own-right }
streak-wrong-alone = { quiz-wrong }
streak-right-together = ✅ { $name } a vu juste.
streak-wrong-together = ❌ { $name } se trompe avec « { $gap } ».
streak-best-alone = Ton record : { $score }
streak-best-together = Record : { $score }
streak-new-best-alone = 🏆 Ton nouveau record !
streak-new-best-together = 🏆 Nouveau record !
streak-score =
    { $score ->
        [one] 🔥 Streak : { $score } carte
       *[other] 🔥 Streak : { $score } cartes
    }
streak-no-cards-left = C’était la dernière carte.
streak-again = Rejouer
streak-beat-it = Fais mieux
streak-running = Tu as déjà une partie de Streak en cours ({ $cards }), avec un score de { $score }. Pour d’autres cartes, termine-la puis recommence.
streak-not-shared = Ton résultat n’a pas été partagé : dans ce salon, Discord ne montre mes réponses qu’à toi.

refused-streak-twice = Tu as placé la dernière carte : celle-ci revient à quelqu’un d’autre. En attendant, `/streak` te lance une partie en solo.
refused-streak-not-yours = Cette partie n’est pas la tienne. `/streak` t’en lance une.
refused-streak-shared = Tu as déjà partagé ce résultat. Appuie sur **Rejouer** pour en obtenir un autre.
refused-placed-already = Cette carte a déjà été placée : rien n’a changé. Essaie la suivante.
