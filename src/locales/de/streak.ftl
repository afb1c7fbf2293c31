cmd-streak = Streak spielen: eine Zeitleiste und drei Leben, allein oder gemeinsam
    .name = streak
cmd-streak-mode = Allein und privat (Standard), oder gemeinsam in diesem Kanal
    .name = modus
streak-mode-alone = allein
streak-mode-together = gemeinsam

streak-name = Streak
streak-seat = In meiner Sprache
streak-rules =
    ## Streak
    Eine Zeitleiste und **drei Leben**. Wie viele Karten schaffst du? Es gibt keine Uhr.
    1. **Leg die Karte** vor, zwischen oder hinter die anderen. Bei gleichem Jahr stimmt beides. Die leichteren Karten kommen zuerst.
    2. **Sie wird aufgedeckt** und kommt an ihren richtigen Platz, also werden die Lücken enger.
    3. **Ein Fehler kostet ein Leben.** Jede richtige Karte zählt einen Punkt.
    {""}
    {""}**Allein** spielst du privat, kannst unterbrechen und hast zu jedem Thema einen Bestwert. **Gemeinsam** teilt sich ein Kanal die Leben: Alle dürfen legen, aber niemand zweimal hintereinander.
    -# Starte mit `/streak` oder `/streak modus:gemeinsam`.

streak-intro-alone = **Streak.** Leg jede Karte. Ein Fehler kostet ein Leben.
streak-intro-together = Alle dürfen legen, aber niemand zweimal hintereinander. Ein Fehler kostet euch ein Leben.
streak-standing =
    { $lives ->
        [one] { $hearts } 1 Leben · **Punkte: { $score }**
       *[other] { $hearts } { $lives } Leben · **Punkte: { $score }**
    }
streak-right-alone = { party-own-right }
streak-wrong-alone = { quiz-wrong }
streak-right-together = ✅ { $name } liegt richtig.
streak-wrong-together = ❌ { $name } liegt mit „{ $gap }“ daneben.
streak-best-alone = Dein Bestwert: { $score }
streak-best-together = Rekord: { $score }
streak-new-best-alone = 🏆 Dein neuer Bestwert!
streak-new-best-together = 🏆 Ein neuer Rekord!
streak-score =
    { $score ->
        [one] 🔥 Streak: { $score } Karte
       *[other] 🔥 Streak: { $score } Karten
    }
streak-no-cards-left = Das war die letzte Karte.
streak-again = Noch einmal
streak-beat-it = Mach es besser
streak-running = Du hast schon ein Streak-Spiel laufen ({ $cards }), Punktestand: { $score }. Für andere Karten beende es und starte dann noch einmal.
streak-not-shared = Dein Ergebnis wurde nicht geteilt: In diesem Kanal zeigt Discord meine Antworten nur dir.

refused-streak-twice = Du hast die letzte Karte gelegt, deshalb ist jetzt jemand anderes dran. Mit `/streak` spielst du solange allein.
refused-streak-not-yours = Das ist nicht dein Spiel. Mit `/streak` startest du ein eigenes.
refused-streak-shared = Du hast dieses Ergebnis schon geteilt. Drück **Noch einmal** für ein neues.
refused-placed-already = Diese Karte wurde schon gelegt, deshalb wurde nichts geändert. Versuch die nächste.
