themes = Temi
themes-pick = Scegli un tema da uno degli elenchi.
themes-eras = Epoche e guerre
themes-places = Paesi e regioni
themes-subjects = Argomenti
button-theme = Tema
theme-how-to-play = Oppure aggiungi `tema:{ $id }` al comando di un gioco, dove `anni` e `difficoltà` possono restringerlo.
deck-with-count = { $name } · { deck-cards }
deck-difficulties = { $easy } facili, { $medium } medie, { $hard } difficili

difficulty-easy = Facile
difficulty-easy-medium = Facile e media
difficulty-medium = Media
difficulty-hard = Difficile
difficulty-any = Qualsiasi difficoltà
years-all = Tutti gli anni
years-until = fino all’anno { $year }
years-since = dall’anno { $year }

lobby-too-narrow = Per { $sides } partecipanti servono { $needed } carte e questa scelta ne ha { $cards }. In **Tema** l’host può ampliare la difficoltà o gli anni, e in **Impostazioni** aggiungere mazzi o accorciare la partita.
refused-choice-too-few =
    Questa scelta ha { deck-cards } e per giocare ne servono { $needed }. Per ampliarla:{ $anyDifficulty ->
        [0] {""}
       *[other] {"\u000A"}- Con qualsiasi `difficoltà` ne ha { $anyDifficulty }.
    }{ $anyYears ->
        [0] {""}
       *[other] {"\u000A"}- Con tutti gli `anni` ne ha { $anyYears }.
    }{ $anyDecks ->
        [0] {""}
       *[other] {"\u000A"}- Il tema senza `mazzi` ne ha { $anyDecks }.
    }{ $anySubject ->
        [0] {""}
       *[other] {"\u000A"}- Tutta la raccolta, `tema:tutto`, ne ha { $anySubject }.
    }
    - Indica più temi, separati da virgole.
refused-default-decks-small = I mazzi predefiniti hanno solo { deck-cards } e ad alcuni giochi ne servono { $needed } per iniziare. Aggiungine a `mazzi` o ripristinali.
refused-no-such-theme = Nessun tema si chiama «{ $theme }». Scegli uno dei suggerimenti, o sfogliali tutti con `/mazzo elenco`.
refused-several-themes = «{ $theme }» corrisponde a più temi. Riscrivilo e scegli uno dei suggerimenti.
refused-years-unreadable =
    { $fault ->
        [backwards] «{ $typed }» finisce prima di iniziare. Scrivi prima l’anno più antico.
        [era] «{ $typed }» può finire avanti o dopo Cristo. Precisalo, come in `500 a.C. - 200 d.C.`.
       *[other] Non capisco il periodo «{ $typed }». Scrivi ad esempio `1900-1950`, `anni 1960`, `prima del 1500` o `dal 1945`.
    }
refused-one-year = Le carte di un solo anno sarebbero tutte alla pari. Indica un periodo, come `1900-1950`, o un tema in cui conta la data esatta: una delle guerre mondiali.
refused-no-difficulties = Solo le carte incluse hanno una difficoltà, e questi mazzi non ne contengono. Togli `difficoltà`.
