themes = Themes
themes-pick = Pick a theme from one of the lists.
themes-eras = Eras and wars
themes-places = Places
themes-subjects = Subjects
button-theme = Theme
theme-how-to-play = Or add `theme:{ $id }` to a game's command, where `years` and `difficulty` can narrow it.
deck-with-count = { $name } · { deck-cards }
deck-difficulties = { $easy } easy, { $medium } medium, { $hard } hard

difficulty-easy = Easy
difficulty-easy-medium = Easy and medium
difficulty-medium = Medium
difficulty-hard = Hard
difficulty-any = Any difficulty
years-all = All years
years-until = until { $year }
years-since = since { $year }

lobby-too-narrow = { $sides } players or teams need { $needed } cards, and this choice has { $cards }. Under **Theme** the host can widen the difficulty or the years, and under **Settings** add decks or shorten the game.
refused-choice-too-few =
    This choice has { deck-cards }, and a game needs { $needed }. To widen it:{ $anyDifficulty ->
        [0] {""}
       *[other] {"\u000A"}- Any `difficulty` gives { $anyDifficulty }.
    }{ $anyYears ->
        [0] {""}
       *[other] {"\u000A"}- All `years` give { $anyYears }.
    }{ $anyDecks ->
        [0] {""}
       *[other] {"\u000A"}- The theme without `decks` gives { $anyDecks }.
    }{ $anySubject ->
        [0] {""}
       *[other] {"\u000A"}- The whole library, `theme:all`, has { $anySubject }.
    }
    - Name several themes, with commas between them.
refused-default-decks-small = The default decks have only { deck-cards }, and some games need { $needed } to start. Add to `decks`, or reset them.
refused-no-such-theme = There is no theme called “{ $theme }”. Pick one of the suggestions, or browse them all with `/deck list`.
refused-several-themes = “{ $theme }” fits several themes. Type it again, and pick one of the suggestions.
refused-years-unreadable =
    { $fault ->
        [backwards] “{ $typed }” ends before it starts. Put the earlier year first.
        [era] “{ $typed }” could end BC or AD. Say which, as in `500 BC - AD 200`.
       *[other] I cannot read “{ $typed }” as years. Write it like `1900-1950`, `1960s`, `before 1500` or `since 1945`.
    }
refused-one-year = Cards of a single year would all tie. Give a range, such as `1900-1950`, or a theme that is played by day: either World War.
refused-no-difficulties = Only the bundled cards have a difficulty, and these decks have none of them. Leave out `difficulty`.
