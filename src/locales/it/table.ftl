category-other = Altro
someone = Qualcuno
team-name = Squadra { $letter }
computer-name = Computer { $number } ({ $strength })
strength-easy = facile
strength-medium = medio
strength-hard = difficile
at-random = A caso
game-in-channel = { $game } in { $place }
game-of-people = { $game } con { $place }

button-join = Partecipa
button-leave = Abbandona
button-start = Inizia
button-add-computer = Aggiungi computer
button-settings = Impostazioni
button-seating = Squadre e ordine
button-rematch = Rivincita
button-other-game = Gioca: { $game }
button-go-on = Continua
button-more = Altro
button-away = Mi assento
button-back = Rieccomi
button-hand-over = Cedi il posto a un computer
button-pause = Pausa
button-resume = Riprendi
button-end = Termina partita
button-confirm-end = Sì, termina la partita
button-vote-end = Vota per finire
button-refresh = Aggiorna
button-go-back = Indietro
button-to-channel = Vai alla partita
button-new-thread = Gioca in un nuovo thread
button-notes = Leggi le note
button-report = Segnala una carta
button-rules = Regole
button-rules-of = Regole: { $game }
page-previous = Pagina precedente
page-next = Pagina successiva ({ $page } di { $count })

open-lobby = Il tuo tavolo è aperto in { $channel }. Premi **Inizia** quando ci siete tutti, o **Aggiungi computer** per giocare in solitario.
open-lobby-ready = Il tuo tavolo è aperto in { $channel }. Premi lì **Inizia**.
open-begun = Si comincia in { $channel }.
open-busy = In questo canale c’è già una partita: `/partita tabellone` la mostra. Per un’altra serve un altro canale o un thread.
open-going-already = In questo canale quel gioco è già in corso. Il suo tabellone ora è in fondo alla chat.
open-no-threads = Potrei aprirti un thread, ma qui mi manca: { $permissions }.
open-thread-refused = Discord non mi ha permesso di aprire un thread qui. Avvia la partita in un altro canale o in un thread che esiste già.
open-wrong-channel = In questo server le partite iniziano in { $channels }.
open-missing-permissions = In questo canale mi manca: { $permissions }. Chiedi a chi gestisce il server di autorizzarmi, poi riprova.
open-no-pictures = Si gioca senza immagini, perché qui mi manca: { $permissions }.
open-cannot-post = Discord non mi lascia scrivere qui, quindi non ho aperto la partita. In un thread privato, prima menzionami. Altrove, chiedi a chi gestisce il server di controllare i miei permessi e AutoMod.
open-not-added = Questo server ha i miei comandi, ma io non ne faccio parte, quindi non posso scrivere qui. Chi gestisce il server può [aggiungermi]({ $link }).
permission-ViewChannel = Visualizzare il canale
permission-SendMessages = Inviare messaggi
permission-SendMessagesInThreads = Inviare messaggi nei thread
permission-CreatePublicThreads = Creare thread pubblici
permission-AttachFiles = Allegare file

lobby-host = { $name } (host)
lobby-alert = { $host } cerca compagnia per giocare a { $game }.
lobby-starts = inizia
lobby-clock = { $clock } per mossa
lobby-no-clock = senza limite di tempo
lobby-decks = { deck-cards }: { $decks }
lobby-english-only = Solo in inglese: { $decks }
lobby-too-few-cards = Per { $sides } partecipanti servono { $needed } carte e questi mazzi ne hanno { $cards }. In **Impostazioni** l’host può aggiungere mazzi o accorciare la partita.
lobby-slow = Partita lenta: ti avviso quando tocca a te. Imposta fuso orario e ore di silenzio con `/io`.
lobby-pick-team = Scegli la tua squadra
lobby-strength = Livello del computer
lobby-remove-computer = Rimuovi computer { $number }
lobby-ended = Il tavolo di { $game } è stato chiuso.
lobby-idle = Il tavolo di { $game } è stato chiuso perché nessuno ha iniziato la partita.
lobby-deserted = Il tavolo di { $game } è stato chiuso perché è rimasto vuoto.
seating-teams = **Squadre.** Sono estratte a sorte; poi, prima di iniziare, chi vuole può cambiare.
seating-team-count =
    { $teams ->
        [0] Senza squadre
       *[other] { $teams } squadre
    }
seating-first = **Chi inizia?**
settings-decks = Mazzi
settings-deck = { $deck } ({ $cards })
settings-clock = Tempo
settings-preset = Variante
settings-hand = Carte in mano
settings-target = Carte per vincere
settings-mode = Modalità

turn-person = **Tocca a te,** { $mentions }
turn-team = **Tocca a voi,** { $side }: { $mentions }
turn-yours = **Tocca a te.**
turn-other = Tocca a { $side }.
turn-computer = { $side } sta pensando…
turn-own-language = In italiano: con **{ $button }** leggi e giochi nella tua lingua.
deadline-live = ⏱️ Il tempo scade { $relative }.
deadline-slow = ⏱️ Il tempo scade { $relative } ({ $time }).
deadline-near = ⏳ **Manca poco:** il tempo scade { $relative }.
warning = ⏳ { $mentions }, il tempo per la mossa in { $game } scade { $relative }.
status-paused = ⏸️ **La partita è in pausa.** Premi **Riprendi** per continuare.
status-waiting = 💤 **La partita aspetta partecipanti.** Se sei assente, premi **Rieccomi**.
status-votes = Voti per terminare la partita: { $votes } su { $needed }.
side-away = assente
gap-before = Prima del { $before }
gap-between = Tra il { $after } e il { $before }
gap-after = Dopo il { $after }
card-source = Scopri di più (in inglese)
card-illustration = L’immagine è un’illustrazione.
more-cards =
    { $count ->
        [one] … e un’altra carta
       *[other] … e altre { $count } carte
    }
timeline-title = La linea del tempo
art-alt = Immagini di: { $cards }
moment-next = Poi: { $side }
moment-turning = 🔍 Nel canale si stanno scoprendo le carte.
more-player = Con **Mi assento** tieni le carte. Un turno saltato può contare come tempo scaduto.
more-member = Ogni membro può giocare per la tua squadra, quindi puoi allontanarti senza avvisare. Se **abbandoni**, la squadra continua con le sue carte.
more-onlooker = Stai guardando questa partita.

news-joined = 👋 { $person } entra in partita.
news-joined-team = 👋 { $person } entra in partita ({ $side }).
news-left = { $person } ha lasciato la partita.
news-kicked = { $person } ha ricevuto un’espulsione dalla partita.
news-handedOver = { $side } subentra al suo posto.
news-newHost = Ora l’host è { $person }.
news-away = 💤 { $side } è assente e salta il turno.
news-struckOut =
    { $game ->
        [annodomini] 💤 Dopo il tempo scaduto in due turni, { $side } risulta assente finché non preme **Rieccomi**.
       *[other] 💤 Dopo il tempo scaduto in due turni diversi, { $side } risulta assente finché non preme **Rieccomi**.
    }
news-struckOut-several = 💤 Assenti dopo due tempi scaduti, finché non premono **Rieccomi**: { $sides }
news-back = { $side } è di nuovo qui.
news-acted-for-team = { $person }, per la squadra:

ending-winner =
    { $count ->
        [one] 🏆 Vince { $names }!
       *[other] 🏆 Pareggio: vincono { $names }!
    }
ending-by-default = Il resto del tavolo ha abbandonato.
ending-ranked = partita classificata
ending-played = La partita è finita.
ending-ended = La partita è stata terminata in anticipo.
ending-idle = La partita è finita perché nessuno giocava più.
ending-deserted = La partita è finita perché il tavolo è rimasto vuoto.
evening-live = 🌙 Vittorie stasera, dopo { $games } partite: { $score }
evening-slow = 🌙 Vittorie finora, dopo { $games } partite: { $score }
end-question = Terminare questa partita per tutti? Non si potrà riprendere.

notice-turn =
    { $count ->
        [one] 🔔 { $mentions }, tocca a te in { $game }.
       *[other] 🔔 { $mentions }, tocca a voi in { $game }.
    }
notice-choose = 🔔 { $mentions }, c’è una carta da collocare in { $game }.
notice-reminder = ⏳ { $mentions }, promemoria: tocca ancora a te in { $game }.
notice-turn-dm = 🔔 Tocca a te: { $where }
notice-reminder-dm = ⏳ Promemoria: { $where } ti sta ancora aspettando.
dm-how-to-stop = `/io` ferma questi messaggi diretti
dm-until-your-turn = Nel frattempo altri potrebbero aver giocato. Ti avviso quando tocca a te.
lost-channel-access = Non posso scrivere nella tua partita di { $where }, quindi è in pausa e il tempo è fermo. Chiedi a chi gestisce il server di controllare i miei permessi, poi usa `/partita riprendi`.
lost-channel-blocked = AutoMod o il filtro dei link di Discord ha bloccato un messaggio della tua partita di { $where }, quindi è in pausa e il tempo è fermo. La causa può essere una carta o un nome. Chiedi a chi gestisce il server, poi usa `/partita riprendi` o `/partita termina`.
mine-none = Non hai partite in corso. Iniziane una con `/play`.
mine-heading =
    { $count ->
        [0] **Nessuna partita ti aspetta.**
        [one] **Una partita ti aspetta.**
       *[other] **{ $count } partite ti aspettano.**
    }
mine-your-turn = **Tocca a te.**
mine-away = **Sei assente.**
mine-lobby = Non ancora iniziata.
mine-others = In attesa degli altri.
mine-paused = In pausa.
mine-lost = Non posso scrivere nel suo canale.
mine-more = … e { $count } in più
mine-leave = Abbandona una partita
leave-question = Abbandonare { $where }? Rinunci al tuo posto e alle tue carte.

done-left = Hai lasciato la partita.
done-left-team = Hai lasciato la partita, e la tua squadra continua.
done-left-ended = Hai lasciato la partita, che così è finita.
done-handed-over = Hai lasciato la partita, e un computer gioca al tuo posto.
done-away = Sei assente. Quando torni, premi **Rieccomi** sul tabellone.
done-paused = La partita è in pausa e il tempo è fermo.
done-resumed = La partita riprende.
done-ended =
    { $game ->
        [quiz] Il quiz è finito.
       *[other] La partita è finita.
    }
done-voted = Voto registrato. La partita finisce quando la maggioranza è d’accordo, se l’host non interviene prima.
done-kicked = La persona è stata rimossa dalla partita.
done-board = Ora il tabellone è in fondo alla chat.
report-which = Quale carta vuoi segnalare?
report-reason = Cosa non va in questa carta?
report-thanks = Grazie! La segnalazione arriva, senza il tuo nome, a chi cura il mazzo.
