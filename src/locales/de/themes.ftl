themes = Themen
themes-pick = Wähl ein Thema aus einer der Listen.
themes-eras = Epochen und Kriege
themes-places = Länder und Regionen
themes-subjects = Sachgebiete
button-theme = Thema
theme-how-to-play = Oder gib im Befehl eines Spiels `thema:{ $id }` an. `jahre` und `schwierigkeit` grenzen es weiter ein.
deck-with-count = { $name } · { deck-cards }
deck-difficulties = { $easy } leicht, { $medium } mittel, { $hard } schwer

difficulty-easy = Leicht
difficulty-easy-medium = Leicht und mittel
difficulty-medium = Mittel
difficulty-hard = Schwer
difficulty-any = Jede Schwierigkeit
years-all = Alle Jahre
years-until = bis { $year }
years-since = ab { $year }

lobby-too-narrow = { $sides } Personen oder Teams brauchen { $needed } Karten, diese Auswahl hat nur { $cards }. Unter **Thema** kann die Spielleitung Schwierigkeit oder Jahre erweitern, unter **Einstellungen** Decks hinzufügen oder das Spiel kürzen.
refused-choice-too-few =
    Diese Auswahl hat { deck-cards }, ein Spiel braucht { $needed }. So werden es mehr:{ $anyDifficulty ->
        [0] {""}
       *[other] {"\u000A"}- Mit jeder `schwierigkeit` sind es { $anyDifficulty }.
    }{ $anyYears ->
        [0] {""}
       *[other] {"\u000A"}- Über alle `jahre` sind es { $anyYears }.
    }{ $anyDecks ->
        [0] {""}
       *[other] {"\u000A"}- Das Thema ohne `decks` hat { $anyDecks }.
    }{ $anySubject ->
        [0] {""}
       *[other] {"\u000A"}- Die ganze Sammlung, `thema:alle`, hat { $anySubject }.
    }
    - Nenne mehrere Themen, durch Kommas getrennt.
refused-default-decks-small = Die Standarddecks haben nur { deck-cards }, manche Spiele brauchen zum Start { $needed }. Ergänze `decks` oder setze sie zurück.
refused-no-such-theme = Es gibt kein Thema namens „{ $theme }“. Wähle einen der Vorschläge, oder sieh dir alle mit `/deck liste` an.
refused-several-themes = „{ $theme }“ passt zu mehreren Themen. Tippe es noch einmal und wähle einen der Vorschläge.
refused-years-unreadable =
    { $fault ->
        [backwards] „{ $typed }“ endet vor seinem Anfang. Nenne das frühere Jahr zuerst.
        [era] „{ $typed }“ kann vor oder nach Christus enden. Schreib es wie `500 v. Chr. - 200 n. Chr.`.
       *[other] „{ $typed }“ kann ich nicht als Zeitraum lesen. Schreib etwa `1900-1950`, `1960er`, `vor 1500` oder `ab 1945`.
    }
refused-one-year = Karten eines einzigen Jahres wären alle gleichauf. Nenne einen Zeitraum wie `1900-1950` oder ein Thema, das tagesgenau gespielt wird: einen der Weltkriege.
refused-no-difficulties = Nur die mitgelieferten Karten haben eine Schwierigkeit, und diese Decks enthalten keine davon. Lass `schwierigkeit` weg.
