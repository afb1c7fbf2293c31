## Planning a quiz

cmd-quiz-title = Il suo nome, ad esempio Il quiz del venerdì
    .name = titolo
cmd-quiz-rotate = Un tema diverso ogni settimana: un elenco come Roma, Giappone, spazio, oppure tutti
    .name = rotazione
cmd-quiz-ping = Un ruolo da menzionare all’inizio
    .name = menzione
cmd-quiz-event = Mostralo tra gli eventi del server, visibili a tutti (predefinito: sì)
    .name = evento
plan-events-hint = Per vederlo tra gli eventi del server, [permettimi di creare eventi]({ $link }), poi usa di nuovo `/quiz programma` senza opzioni.
plan-will-be-skipped = Salterà.
plan-warning-channel =
    { $count ->
        [one] ⚠️ Un quiz in programma salterà, perché il suo canale è chiuso ai giochi:
       *[other] ⚠️ { $count } quiz in programma salteranno, perché i loro canali sono chiusi ai giochi:
    }
plan-warning-deck =
    { $count ->
        [one] ⚠️ Un quiz in programma usa questo mazzo e salterebbe:
       *[other] ⚠️ { $count } quiz in programma usano questo mazzo e salterebbero:
    }

## Calling people

plan-weekly = Ogni settimana
plan-rotates = Un tema nuovo ogni settimana. Poi: { $theme }
plan-cancelled = Annullato: { $name }, { $time }.
plan-call-live = ⏰ { $name } sta per iniziare!
plan-call-open = ⏰ { $name }: si può giocare!
plan-button-remind = Ricordamelo
plan-button-forget = Non ricordarmelo più
plan-reminder-once = ⏰ Ti menzionerò qui quando inizia.
plan-reminder-weekly = ⏰ Ti menzionerò qui ogni settimana quando inizia.
plan-reminder-off = Non ti ricorderò questo quiz.

## Refusals

refused-plan-gone = Quel quiz è già iniziato o è stato annullato.
refused-plan-channel-closed = Il suo canale è chiuso ai giochi in `/configura`.
refused-plan-deck-gone = Il suo mazzo è stato eliminato.
refused-plan-too-few = Servono { $needed } carte e ne ha solo { $cards }.
refused-reminders-full = Posso ricordare un quiz al massimo a { $max } persone, e sono già tante ad averlo chiesto.
refused-ping-not-yours = Qui non puoi menzionare «{ $role }», quindi non lo farò nemmeno io. Scegli un ruolo che tutti possono menzionare.
refused-ping-not-mine = Qui non posso menzionare «{ $role }». Scegli un ruolo che tutti possono menzionare, o permettimi di menzionare tutti i ruoli in questo canale.
refused-rotation-clash = `rotazione` sostituisce `tema` e ripete il quiz ogni settimana. Togli `tema` e `settimanale`.
refused-rotation-short = Indica in `rotazione` almeno due temi, separati da virgole, oppure `tutti`.
refused-rotation-too-few = Con queste opzioni «{ $theme }» ha { deck-cards } e per il quiz ne servono { $needed }. Togli quel tema o amplia le altre opzioni.
refused-rotation-none-fit = Con queste opzioni, meno di due temi hanno abbastanza carte. Riduci `carte` o amplia le altre opzioni.
