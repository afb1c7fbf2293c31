## The command

cmd-deck = The decks that you can play with, and this server's own
    .name = deck
cmd-deck-list = Browse the decks and themes, and start a game from a theme
    .name = list
cmd-deck-info = See a deck's size, categories and centuries
    .name = info
cmd-deck-upload = Make a deck from a spreadsheet of events and dates
    .name = upload
cmd-deck-template = Get a small spreadsheet to fill with your own events
    .name = template
cmd-deck-export = Download one of this server's decks, with its answers
    .name = export
cmd-deck-delete = Delete one of this server's decks
    .name = delete
cmd-deck-reports = Read what players here have reported about cards
    .name = reports
cmd-deck-deck = Which deck
    .name = deck
cmd-deck-file = XLSX, ODS, CSV, text, JSON or YAML, or a ZIP with photos; up to 10 MB
    .name = file
cmd-deck-name = The deck's name (default: the file's). A deck of that name can be added to or replaced
    .name = name

## Lists

deck-list = Decks
deck-cards =
    { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }
deck-listed =
    { $name } ({ $id }) · { deck-cards }{ $origin ->
        [server] {" "}· this server's
       *[other] {""}
    }
deck-list-hint = `/deck info` tells more about a deck. `/deck new` and `/deck upload` add a server's own.
deck-quota = This server's own: { $decks } of { $mostDecks } decks, { $size } of { $mostSize } MB.
deck-quota-passing = Of that, { $size } MB is kept for previews, Undo and recent games, and goes by itself.
deck-size =
    { deck-cards }{ $photos ->
        [0] {""}
        [one] , 1 photo
       *[other] , { $photos } photos
    }
deck-categories = Categories: { $categories }
deck-more-categories = { $count } more
deck-range = Range: { $range }
deck-prehistory = prehistory
deck-languages =
    { $count ->
        [one] Language
       *[other] Languages
    }: { $languages }
deck-is-by-day = It is played by day: months and days count.

## Uploading

deck-template = Open this in a spreadsheet and type your own events over the examples. Only the first two columns are needed. Then send it with `/deck upload`.
deck-preview = Preview: { $name }
deck-unusable = This file gave no cards
deck-try-template = Nothing was saved. `/deck template` gives you a file that works.
deck-column =
    { $role ->
       *[front] Front
        [date] Date
        [note] Note
    }: { $column }
deck-column-choose = choose a column
deck-column-none = none
deck-written = from "{ $written }"
deck-reading-again = Reading the file again…
deck-no-problems = I found no problems.
deck-problems = **Errors: { $errors }. Warnings: { $warnings }.**
deck-problem =
    { $severity ->
        [error] Error
       *[warning] Warning
    }{ $where ->
        [line] {" "}in line { $line }
       *[file] {""}
    }: { $text }
deck-problems-in-file = This file lists all { $count }:
deck-problems-name = problems
deck-good-rows = Rows with an error are left out.
deck-by-day-offer = With **Save**, only years count (in Chronology, decades before 1700). With **Save by day**, exact dates do.
deck-button-save = Save
deck-button-save-by-day = Save by day
deck-button-cancel = Cancel
deck-cancelled = Nothing was saved.
deck-saved = Saved { $name } ({ deck-cards }).
deck-button-play = Play { $game }
deck-button-quiz = Start a live quiz
deck-how-to-play =
    Game: `{ $command }`
    In class: `/quiz live decks:{ $id }`
    Homework: `/quiz open decks:{ $id }`
deck-too-small = It has too few cards for a game of its own. Mix it with another: `/chronology decks:{ $id },chronology`.

## Looking after decks

deck-needs-manager = This takes the **Manage Server** permission. Ask someone who has it: they can also name a role for this with `/setup`.
deck-needs-role = This takes the **Manage Server** permission or the role { $role }. Ask someone who has either.
deck-exported = Here is { $name }, with its answers. Edit it and upload it under the same name to replace the deck.
deck-delete-question = Delete { $name } ({ deck-cards }) for good? Running games go on with it. `/deck export` gives you a copy first.
deck-button-delete = Delete the deck
deck-deleted = Deleted { $name }. Running games go on with it.
deck-reports = Reported cards ({ $count })
deck-no-reports = Nobody here has reported a card. Players can do so with **Report a card** once it is revealed.
deck-reports-hint = Reports on decks that are not this server's own also reach the bot's operator.

refused-download-failed = I could not get that file from Discord. Please upload it again.
refused-upload-gone = That preview has been saved, cancelled or has lapsed, so nothing was changed. `/deck list` shows what is saved.
refused-upload-changed = That preview has changed in the meantime. Look at it again, or upload the file once more.
refused-column-changes = A preview's columns can be changed { $limit } times. Upload the file again to go on.
refused-deck-gone = That deck has been deleted already.
refused-not-own-deck = “{ $deck }” is not one of this server's own decks. `/deck list` shows which are.
refused-export-too-large = The export is larger than the { $limit } MB that Discord takes here. Use the file that you uploaded.
refused-quota-decks = A server can keep { $limit } decks, and this one is full. Delete one with `/deck delete`, or upload under the name of one to replace it.
refused-quota-size = A server's decks can take { $limit } MB, and this would make it { $needed } MB. Delete one with `/deck delete` and end the games that use it, or use fewer photos. Previews count for an hour, Undo for a day, and a finished game's cards for a month.
