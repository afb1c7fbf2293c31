## How a file was read

import-reading-column =
    { $role ->
       *[text] Event
        [date] Date
        [month] Month
        [day] Day
        [era] BC or AD
        [end] End
        [endMonth] End month
        [endDay] End day
        [artist] Artist, for equal titles
        [category] Category
        [note] Note
        [source] Source
        [picture] Photo
        [byDay] By day
    }: column "{ $name }"
import-reading-unused = Columns not used: { $names }
import-reading-skipped = Lines skipped as titles: { $lines }
import-reading-date = "{ $written }" → { $date }
import-summary = Cards: { $cards }. Errors: { $errors }. Warnings: { $warnings }.

## The file as a whole

import-no-file = Cannot read { $file } ({ $reason }). Check the path.
import-empty = The file has no cards. Give each event a row, with its text and its date.
import-damaged = The file is damaged or incomplete ({ $reason }). Save it again and retry.
import-not-a-deck = This kind of file cannot be read as a deck. Save or export it as CSV, XLSX or plain text.
import-old-excel = This is an old Office file (.xls) or one with a password. Save it as XLSX or CSV, without a password.
import-password = The ZIP file has a password. Pack it again without one.
import-no-sheet = The ZIP file has no sheet. Add a CSV or XLSX file that lists the events and names their photos.
import-syntax = This is not valid { $format }, from character { $column } of the line on. Check the quotes, commas, brackets and indentation there.
import-encoding = "{ $text }" looks garbled, probably because of the file's encoding. Check the cards, or save the file as "CSV UTF-8".
import-encoding-unsure = "{ $text }" could also be "{ $other }": the file does not say its encoding. The first was taken. If it is wrong, save the file as "CSV UTF-8".
import-part-skipped = "{ $name }" was not read: a deck comes from one sheet or list. Move its rows there if they should be cards.

## Limits

import-too-large = The file is larger than the limit of { $limit } MB. Split the deck, or use smaller photos.
import-too-many-cards = The file has too many rows: the limit is { $limit } cards. Split it into several decks.
import-too-wide = The events run from left to right, over too many columns. Transpose the table, so that each event has a row.
import-too-many-pictures = The deck has too many photos: the limit is { $limit }. Split it into several decks.
import-too-many-files = The ZIP file holds more than { $limit } files. Pack only the sheet and its photos.
import-swells = Unpacked, the file is larger than the limit of { $limit } MB. Keep only the deck's rows and photos, or save it as CSV.
import-too-complex = The file has too many values, aliases or levels of nesting to be read. Save the cards as a plain list or as CSV.
import-too-slow = Reading the file took more than { $seconds } seconds. Split the deck, or use smaller photos.
import-stopped = Reading the file broke off, most likely because it needs too much memory. Save it as CSV, or use smaller photos.

## Columns and rows

import-no-date-column = No column holds dates. Add one with the header "Date" or "Year".
import-no-text-column = No column holds the events' text. Add one with the header "Event".
import-no-such-column = There is no column "{ $name }". The columns are: { $names }.
import-column-twice = Column "{ $name }" was chosen twice. The front, the date and the note each need their own.
import-date-column =
    { $rivals ->
        [0] Column "{ $name }" was taken as the date, going by its cells.
       *[other] "{ $name }" and "{ $other }" could both be the date. The first was taken.
    } If another is meant, choose it or head it "Date".
import-text-column =
    { $rivals ->
        [0] Column "{ $name }" was taken as the front, since no other holds any text.
       *[other] "{ $name }" and "{ $other }" could both be the front. The first was taken.
    } If another is meant, choose it or head it "Event".
import-header-guessed = "{ $text }" was taken as the header. If it is a card, give it a date.
import-title-guessed = "{ $text }" was taken as a title. If it is a card, give it a date.
import-above-header = "{ $text }" stands above the header and was left out. If it is a card, move it below.
import-beside-table = "{ $text }" stands outside the table and was left out. If it is a card, move it there.
import-cells-joined = The row has more cells than the table has columns, so some were joined. Put quotes around a cell that contains the separator.
import-cells-unused = "{ $text }" lies beyond the last column and was not used. Put quotes around a cell that contains the separator.
import-open-quote = This text seems to run on into the next rows. Check that its quote is closed.
import-row-empty = The row has neither text nor date and was left out. Fill it in or delete it.
import-row-aside = "{ $text }" seems to be about the file, and was left out. If it is a card, word it differently.
import-no-text = The row has no text. Write what happened.
import-text-elsewhere = "{ $name }" is empty here, and "{ $other }" is not used. Move the text, or choose that column as the front.
import-text-stood-in = The front is empty here, so "{ $text }" from column "{ $other }" stands in. Fill it in if that is wrong.
import-text-too-long = "{ $text }" is too long for a card. Shorten it to { $limit } characters and move the rest to a "Note" column.
import-text-replaced = The text is longer than { $limit } characters, so it became the note and "{ $text }" the front. Shorten it if it should be the front.
import-note-shortened = The note was cut to { $limit } characters. Shorten it yourself to choose what stays.
import-category-shortened = The category was cut to { $limit } characters. Give it a shorter name.
import-translation-shortened = A translation was cut to { $limit } characters. Shorten it yourself to choose what stays.
import-source-too-long = The source was left out. Shorten it to { $limit } characters.

## Dates that cannot be used

import-date-missing = "{ $text }" has no date. Add one, or delete the row.
import-date-in-text = "{ $text }" has no date apart from its text. Put the date in its column, or before a dash: 1969 – Moon landing.
import-date-unknown = "{ $written }" is not a date. Write it like 1492, 44 BC, 1914–1918 or 20 July 1969.
import-date-month = "{ $written }" is not a date: "{ $word }" is no month in English, German, French or Italian. Correct it, or give only the year.
import-date-swapped = "{ $written }" is not a date, but the text "{ $text }" is. If the two are the wrong way round, swap them.
import-date-zero = There is no year 0. Write 1 BC or AD 1.
import-date-month-or-span = "{ $written }" is ambiguous: it could be a month or a span of years. Write the month's name, or both years in full.
import-date-backwards = "{ $written }" ends before it starts. Swap the two dates, or add BC.
import-date-two-digits = "{ $written }" does not say which century. Write the year in full, or add AD or BC.
import-date-no-such-day = "{ $written }" is not in the calendar. Check the day and the month, or give only the year.
import-date-too-far = "{ $written }" is too far away to be a year. If it is a spreadsheet's day number or a timestamp, format it as a date; if it lies in the past, add BC.
import-date-era = "{ $written }" does not make clear what is BC and what is AD. Write the era after each year.

## Dates that were read, but may mean something else

import-doubt-century = "{ $written }" was read as a century, { $date }. For the decade, write its first and last year.
import-doubt-decade = "{ $written }" was read as a decade, { $date }. For the century, write its first and last year.
import-doubt-short = "{ $written }" was read as { $date }. If another century is meant, write the year in full.
import-doubt-order = In "{ $written }" day and month could be either way round, so only the year is kept. Write the month's name to keep the day.
import-doubt-open = "{ $written }" has an open end and was read as { $date }. Write both years if that is wrong.
import-doubt-several = "{ $written }" names two dates and was read as the span { $date }. Keep one if that is wrong.
import-doubt-split = The line was read as "{ $text }", dated "{ $written }". If that is wrong, put the date in brackets after the text.
import-doubt-ago = "{ $written }" was counted back from the year 2000, to { $date }. Write the year itself to be exact.
import-doubt-month = "{ $written }" was read as a month, { $date }, like others in its column. For a span, write both years in full.
import-doubt-sign = "{ $written }" was read as { $date }. If it ends BC too, write both years without a minus, and BC after them.
import-doubt-era = "{ $written }" was read as AD, but stands among dates that are BC. Add BC or AD.
import-doubt-brackets = "{ $written }" was read as { $date }; its brackets were ignored. Remove them, and write BC where you mean it.
import-doubt-future = "{ $written }" lies in the future. Check it for a slip or a missing BC.
import-doubt-serial = "{ $written }" was read as a year, but its column seems to hold a spreadsheet's day numbers. If so, format it as dates and save again.
import-doubt-timestamp = "{ $written }" was read as a year of deep time. If it is a timestamp, format it as a date and save again.
import-day-unused = "{ $written }" is no day or month of that year, so only the year is kept. Check the day and the month.
import-end-unused = The end "{ $written }" is not a date, so only the start is kept. Write a year, or leave it empty.
import-dates-differ = Another column says "{ $written }", but { $date } was used. Make the two agree.
import-year-as-date = A cell is formatted as a date and shows { $written }. If you typed the year { $number }, format the cell as a number.

## How the deck plays

import-spoiler = "{ $text }" gives its year away. Take { $year } out of the text.
import-spoiler-century = "{ $text }" gives its century away. Take "{ $year }" out of the text.
import-twice = "{ $text }" is there twice, also on line { $other }, and is kept once. Delete the duplicate.
import-two-dates = "{ $text }" has a different date on line { $other }: one event, two dates. Delete the wrong row, or word the two differently.
import-ties = Nearly all dates tie, so almost any order is right. Add events from other years, or give days and mark the deck by day.
import-ties-by-day = Nearly all dates tie when only years count. Mark the deck by day, so that months and days count too.

## Photos: the card always stays

import-picture-missing = The photo "{ $name }" was not found. Upload one ZIP file with the sheet and its photos, each under a name of its own.
import-picture-address = The photo is a web address, and those are never downloaded. Put the photo's file into a ZIP with the sheet.
import-picture-unreadable = The photo "{ $name }" cannot be read. Save it as JPEG or PNG.
import-picture-huge = The photo "{ $name }" is too large: the limit is { $limit } megapixels. Scale it down.
import-picture-budget = The photo "{ $name }" was left out, because the photos together have too many pixels. Scale them down.

## The template: a row a line, with bars between its cells

import-template-name = deck-template
import-template =
    Event | Date | Category | Note | Source | Photo
    Julius Caesar is killed | 44 BC | History | The note appears when the card is revealed. | |
    Gutenberg builds his printing press | c. 1450 | Inventions | | |
    Michelangelo paints the Sistine ceiling | 1508–1512 | Art | | |
    People first land on the Moon | 1969-07-20 | History | | |
