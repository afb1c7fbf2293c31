## Commands

cmd-deck-new = Crea un mazzo vuoto e scrivi qui le sue carte
    .name = nuovo
cmd-deck-new-name = Il nome del mazzo
    .name = nome
cmd-deck-edit = Aggiungi, correggi o togli carte di un mazzo del server, oppure riservalo
    .name = modifica
cmd-deck-search = Solo le carte con queste parole o questa data
    .name = cerca

## A deck and its cards

edit-empty = Aggiungi la prima carta. Per un quiz ne servono quattro.
edit-found = «{ $search }»: { deck-cards }
edit-show-card = Guarda o togli una carta
edit-last =
    Ultima modifica: { $kind ->
        [add] aggiunta «{ $card }»
        [edit] corretta «{ $card }»
        [remove] tolta «{ $card }»
        [upload] un file caricato
        [days] se i giorni contano
       *[undo] annullata
    }
edit-is-reserved = 🔒 riservato
edit-is-by-day = i giorni contano
edit-now-reserved = 🔒 Ora gli altri ci giocano solo nelle partite che avvii tu, e non possono ripassarlo.
edit-saved = ✅ Salvata in { $name } ({ deck-cards }).
edit-day-unused = Qui contano solo gli anni, finché non premi **Conta i giorni** sotto **Tutte le carte**.
edit-not-saved = **La carta non è ancora salvata.**
edit-button-add = Aggiungi carta
edit-button-edit = Modifica
edit-button-open = Modifica il mazzo
edit-button-search = Cerca
edit-button-all = Tutte le carte
edit-button-undo = Annulla modifica
edit-button-redo = Ripristina
edit-button-remove-card = Togli la carta
edit-button-remove-photo = Togli la foto
edit-button-days = Conta i giorni
edit-button-years = Solo gli anni
edit-button-reserve = Riserva
edit-button-release = Apri a tutti
edit-button-retry = Torna al modulo
edit-button-fix = Correggi la carta

## Forms

edit-title-card = Modifica la carta
edit-field-text = Evento
edit-field-date = Data
edit-field-note = Nota
edit-field-category = Categoria
edit-field-photo = Foto
edit-date-examples = 1492, 44 a.C., 1914–1918, 20 luglio 1969
edit-photo-stays = Lascia vuoto per non cambiare la foto.
edit-search-for = Parole o una data

## An upload under a deck's name

edit-exists = Questo server ha già { $name } ({ deck-cards }).
edit-adding = **Integralo**: aggiunte { $added }, modifiche { $changed }, nessuna rimozione.
edit-replacing = **Sostituiscilo**: aggiunte { $added }, modifiche { $changed }, rimozioni { $removed }.
edit-upload-undo = Entrambi si possono annullare.
edit-changed-meanwhile = ⚠️ Non è ancora salvato nulla: il mazzo è cambiato dopo l’anteprima.
edit-button-add-to = Integralo
edit-button-replace = Sostituiscilo
edit-button-replace-by-day = Sostituiscilo al giorno esatto

## Refusals

refused-deck-exists = Questo server ha già «{ $name }». Aprilo con `/mazzo modifica`, o scegli un altro nome.
refused-deck-newer = Il mazzo è cambiato dopo quel pulsante, quindi non è stato eliminato. `/mazzo elimina` lo chiede di nuovo.
refused-deck-changed = Nel frattempo c’è stata un’altra modifica, quindi non è stato fatto nulla. Ecco il mazzo com’è ora.
refused-undo-gone = Una modifica si può annullare per un giorno, e questa è più vecchia. Modifica invece le carte.
refused-deck-full = Un mazzo contiene al massimo { $limit } carte. Togline alcune, o crea un altro mazzo.
refused-deck-photos-full = Un mazzo contiene al massimo { $limit } foto. Togline alcune, o crea un altro mazzo.
refused-photo-too-large = La foto supera { $limit } MB. Scegline una più piccola.
refused-card-problem = { $problem }
refused-card-no-text = La carta non ha testo. Scrivi che cosa è successo.
refused-card-twice = Il mazzo ha già «{ $card }». Formula questa in altro modo, o modifica quella.
refused-card-clash = Qualcuno ha appena modificato questa carta. { $field }: «{ $theirs }». Invia di nuovo il modulo per mettere la tua versione.
refused-card-removed = Qualcuno ha appena tolto questa carta. Invia di nuovo il modulo per riaggiungerla.
refused-card-gone = Quella carta non è più nel mazzo. `/mazzo modifica` mostra le altre.
refused-card-draft-gone = Quel modulo è stato tenuto per un’ora. Copia il testo dal messaggio in uno nuovo.
