## Commands

cmd-deck-new = Ein leeres Deck anlegen und seine Karten hier eintippen
    .name = neu
cmd-deck-new-name = Der Name des Decks
    .name = name
cmd-deck-edit = Karten eigener Decks hinzufügen, korrigieren oder entfernen, oder ein Deck reservieren
    .name = bearbeiten
cmd-deck-search = Nur die Karten mit diesen Wörtern oder diesem Datum
    .name = suche

## A deck and its cards

edit-empty = Füg die erste Karte hinzu. Ein Quiz braucht vier.
edit-found = „{ $search }“: { deck-cards }
edit-show-card = Karte ansehen oder entfernen
edit-last =
    Letzte Änderung: { $kind ->
        [add] „{ $card }“ hinzugefügt
        [edit] „{ $card }“ bearbeitet
        [remove] „{ $card }“ entfernt
        [upload] eine hochgeladene Datei
        [days] ob Tage zählen
       *[undo] zurückgenommen
    }
edit-is-reserved = 🔒 reserviert
edit-is-by-day = Tage zählen
edit-now-reserved = 🔒 Andere spielen es jetzt nur in Spielen, die du startest, und können es nicht üben.
edit-saved = ✅ Gespeichert in { $name } ({ deck-cards }).
edit-day-unused = Hier zählen nur Jahre, bis du unter **Alle Karten** auf **Tage zählen** drückst.
edit-not-saved = **Die Karte ist noch nicht gespeichert.**
edit-button-add = Neue Karte
edit-button-edit = Ändern
edit-button-open = Deck bearbeiten
edit-button-search = Suchen
edit-button-all = Alle Karten
edit-button-undo = Rückgängig
edit-button-redo = Wiederherstellen
edit-button-remove-card = Karte entfernen
edit-button-remove-photo = Foto entfernen
edit-button-days = Tage zählen
edit-button-years = Nur Jahre
edit-button-reserve = Reservieren
edit-button-release = Für alle freigeben
edit-button-retry = Zurück zum Formular
edit-button-fix = Karte korrigieren

## Forms

edit-title-card = Karte ändern
edit-field-text = Ereignis
edit-field-date = Datum
edit-field-note = Notiz
edit-field-category = Kategorie
edit-field-photo = Foto
edit-date-examples = 1492, 44 v. Chr., 1914–1918, 20. Juli 1969
edit-photo-stays = Lass das leer, damit das Foto bleibt, wie es ist.
edit-search-for = Wörter oder ein Datum

## An upload under a deck's name

edit-exists = { $name } gibt es hier schon ({ deck-cards }).
edit-adding = **Ergänzen**: { $added } neu, { $changed } geändert, keine entfernt.
edit-replacing = **Ersetzen**: { $added } neu, { $changed } geändert, { $removed } entfernt.
edit-upload-undo = Beides lässt sich zurücknehmen.
edit-changed-meanwhile = ⚠️ Noch ist nichts gespeichert: Das Deck hat sich seit der Vorschau geändert.
edit-button-add-to = Ergänzen
edit-button-replace = Ersetzen
edit-button-replace-by-day = Tagesgenau ersetzen

## Refusals

refused-deck-exists = „{ $name }“ gibt es hier schon. Öffne es mit `/deck bearbeiten`, oder wähl einen anderen Namen.
refused-deck-newer = Das Deck hat sich seit diesem Knopf geändert und wurde nicht gelöscht. `/deck löschen` fragt neu.
refused-deck-changed = Inzwischen gab es eine weitere Änderung, darum ist nichts geschehen. So sieht das Deck jetzt aus.
refused-undo-gone = Eine Änderung lässt sich einen Tag lang zurücknehmen, und diese ist älter. Ändere stattdessen die Karten.
refused-deck-full = Ein Deck fasst höchstens { $limit } Karten. Entferne welche, oder leg ein weiteres an.
refused-deck-photos-full = Ein Deck fasst höchstens { $limit } Fotos. Entferne welche, oder leg ein weiteres an.
refused-photo-too-large = Das Foto ist größer als { $limit } MB. Wähl ein kleineres.
refused-card-problem = { $problem }
refused-card-no-text = Die Karte hat keinen Text. Schreib, was geschah.
refused-card-twice = „{ $card }“ ist schon im Deck. Formuliere diese Karte anders, oder ändere jene.
refused-card-clash = Jemand hat diese Karte gerade geändert. { $field }: „{ $theirs }“. Schick das Formular noch einmal, damit deine Fassung gilt.
refused-card-removed = Jemand hat diese Karte gerade entfernt. Schick das Formular noch einmal, um sie neu anzulegen.
refused-card-gone = Diese Karte ist nicht mehr im Deck. `/deck bearbeiten` zeigt die übrigen.
refused-card-draft-gone = Das Formular wurde eine Stunde aufbewahrt. Kopiere deinen Text aus der Nachricht in ein neues.
