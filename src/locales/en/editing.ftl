## Commands

cmd-deck-new = Start an empty deck, and type its cards here
    .name = new
cmd-deck-new-name = The deck's name
    .name = name
cmd-deck-edit = Add, correct or remove cards of this server's decks, or reserve a deck
    .name = edit
cmd-deck-search = Only the cards with these words or this date
    .name = search

## A deck and its cards

edit-empty = Add the first card. A quiz needs four.
edit-found = “{ $search }”: { deck-cards }
edit-show-card = Show or remove a card
edit-last =
    Last change: { $kind ->
        [add] added “{ $card }”
        [edit] edited “{ $card }”
        [remove] removed “{ $card }”
        [upload] an upload
        [days] whether days count
       *[undo] undone
    }
edit-is-reserved = 🔒 reserved
edit-is-by-day = days count
edit-now-reserved = 🔒 Others can now play it only in games that you start, and cannot practise it.
edit-saved = ✅ Saved in { $name } ({ deck-cards }).
edit-day-unused = Only years count here, until you press **Count days** under **All cards**.
edit-not-saved = **The card is not saved yet.**
edit-button-add = Add a card
edit-button-edit = Edit
edit-button-open = Edit the deck
edit-button-search = Search
edit-button-all = All cards
edit-button-undo = Undo
edit-button-redo = Redo
edit-button-remove-card = Remove card
edit-button-remove-photo = Remove photo
edit-button-days = Count days
edit-button-years = Years only
edit-button-reserve = Reserve
edit-button-release = Open to all
edit-button-retry = Back to the form
edit-button-fix = Fix this card

## Forms

edit-title-card = Edit the card
edit-field-text = Event
edit-field-date = Date
edit-field-note = Note
edit-field-category = Category
edit-field-photo = Photo
edit-date-examples = 1492, 44 BC, 1914–1918, 20 July 1969
edit-photo-stays = Leave this empty to keep the photo as it is.
edit-search-for = Words or a date

## An upload under a deck's name

edit-exists = This server has { $name } already ({ deck-cards }).
edit-adding = **Add to it**: { $added } added, { $changed } changed, none removed.
edit-replacing = **Replace it**: { $added } added, { $changed } changed, { $removed } removed.
edit-upload-undo = Either can be undone.
edit-changed-meanwhile = ⚠️ Nothing is saved yet: the deck has changed since the preview.
edit-button-add-to = Add to it
edit-button-replace = Replace it
edit-button-replace-by-day = Replace it, by day

## Refusals

refused-deck-exists = This server has “{ $name }” already. Open it with `/deck edit`, or choose another name.
refused-deck-newer = The deck has changed since that button was made, so it was not deleted. `/deck delete` asks again.
refused-deck-changed = There has been another change since, so nothing was done. This is the deck as it is now.
refused-undo-gone = A change can be undone for a day, and this one is older. Edit the cards instead.
refused-deck-full = A deck holds { $limit } cards at most. Remove some, or start another deck.
refused-deck-photos-full = A deck holds { $limit } photos at most. Remove some, or start another deck.
refused-photo-too-large = The photo is larger than { $limit } MB. Choose a smaller one.
refused-card-problem = { $problem }
refused-card-no-text = The card has no text. Write what happened.
refused-card-twice = The deck has “{ $card }” already. Word this one differently, or edit that one.
refused-card-clash = Someone has just changed this card. { $field }: “{ $theirs }”. Send the form again to put yours in its place.
refused-card-removed = Someone has just removed this card. Send the form again to add it anew.
refused-card-gone = That card is no longer in the deck. `/deck edit` shows those that are.
refused-card-draft-gone = That form was kept for an hour. Copy your text from the message into a new one.
