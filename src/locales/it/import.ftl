## Come è stato letto un file

import-reading-column =
    { $role ->
       *[text] Evento
        [date] Data
        [month] Mese
        [day] Giorno
        [era] a.C. o d.C.
        [end] Fine
        [endMonth] Mese finale
        [endDay] Giorno finale
        [artist] Artista, per i titoli uguali
        [category] Categoria
        [note] Nota
        [source] Fonte
        [picture] Foto
        [byDay] Al giorno
    }: colonna «{ $name }»
import-reading-unused = Colonne non usate: { $names }
import-reading-skipped = Righe saltate perché titoli: { $lines }
import-reading-date = «{ $written }» → { $date }
import-summary = Carte: { $cards }. Errori: { $errors }. Avvisi: { $warnings }.

## Il file nel suo insieme

import-no-file = Impossibile leggere { $file } ({ $reason }). Controlla il percorso.
import-empty = Il file non contiene carte. Metti un evento per riga, con il testo e la data.
import-damaged = Il file è danneggiato o incompleto ({ $reason }). Salvalo di nuovo e riprova.
import-not-a-deck = Questo tipo di file non si può leggere come mazzo. Salvalo o esportalo come CSV, XLSX o testo semplice.
import-old-excel = È un vecchio file di Office (.xls) o un file con password. Salvalo come XLSX o CSV, senza password.
import-password = Il file ZIP ha una password. Ricrealo senza.
import-no-sheet = Il file ZIP non contiene una tabella. Aggiungi un file CSV o XLSX con gli eventi e i nomi delle foto.
import-syntax = Dal carattere { $column } della riga non è { $format } valido. Controlla virgolette, virgole, parentesi e rientri.
import-encoding = «{ $text }» sembra alterato, forse per la codifica. Controlla le carte o salva come «CSV UTF-8».
import-encoding-unsure = «{ $text }» potrebbe anche essere «{ $other }»: il file non indica la sua codifica. È stato preso il primo. Se è sbagliato, salva come «CSV UTF-8».
import-part-skipped = «{ $name }» non è stato letto: un mazzo viene da un solo foglio o elenco. Sposta lì le righe che devono diventare carte.

## Limiti

import-too-large = Il file supera il limite di { $limit } MB. Dividi il mazzo o usa foto più piccole.
import-too-many-cards = Il file ha troppe righe: il limite è di { $limit } carte. Dividilo in più mazzi.
import-too-wide = Gli eventi vanno da sinistra a destra, su troppe colonne. Trasponi la tabella, in modo che ogni evento abbia una riga.
import-too-many-pictures = Il mazzo ha troppe foto: il limite è { $limit }. Dividilo in più mazzi.
import-too-many-files = Il file ZIP contiene più di { $limit } file. Includi solo la tabella e le sue foto.
import-swells = Decompresso, il file supera il limite di { $limit } MB. Tieni solo le righe e le foto del mazzo, o salva come CSV.
import-too-complex = Il file ha troppi valori, alias o livelli. Salva le carte come elenco semplice o come CSV.
import-too-slow = La lettura del file ha richiesto più di { $seconds } secondi. Dividi il mazzo o usa foto più piccole.
import-stopped = La lettura del file si è interrotta, probabilmente per troppa memoria richiesta. Salvalo come CSV o usa foto più piccole.

## Colonne e righe

import-no-date-column = Nessuna colonna contiene date. Aggiungine una intitolata «Data» o «Anno».
import-no-text-column = Nessuna colonna contiene il testo degli eventi. Aggiungine una intitolata «Evento».
import-no-such-column = Non c’è una colonna «{ $name }». Le colonne sono: { $names }.
import-column-twice = La colonna «{ $name }» è stata scelta due volte. Fronte, data e nota ne richiedono una ciascuno.
import-date-column =
    { $rivals ->
        [0] La colonna «{ $name }» è usata come data, in base al contenuto.
       *[other] «{ $name }» e «{ $other }» potrebbero essere la data. È stata presa la prima.
    } Se è un’altra, sceglila o intitolala «Data».
import-text-column =
    { $rivals ->
        [0] La colonna «{ $name }» è usata come fronte, in mancanza di altre.
       *[other] «{ $name }» e «{ $other }» potrebbero essere il fronte. È stata presa la prima.
    } Se è un’altra, sceglila o intitolala «Evento».
import-header-guessed = «{ $text }» è stato preso come intestazione. Se è una carta, dalle una data.
import-title-guessed = «{ $text }» è stato preso come titolo. Se è una carta, dalle una data.
import-above-header = «{ $text }» precede l’intestazione ed è stato escluso. Se è una carta, spostala sotto.
import-beside-table = «{ $text }» è fuori dalla tabella ed è stato escluso. Se è una carta, spostala lì.
import-cells-joined = La riga ha più celle delle colonne della tabella; alcune sono state unite. Metti tra virgolette le celle che contengono il separatore.
import-cells-unused = «{ $text }» è oltre l’ultima colonna e non è stato usato. Metti tra virgolette le celle che contengono il separatore.
import-open-quote = Questo testo sembra proseguire nelle righe successive. Controlla che le virgolette siano chiuse.
import-row-empty = La riga non ha né testo né data ed è stata esclusa. Completala o eliminala.
import-row-aside = «{ $text }» sembra descrivere il file ed è stato escluso. Se è una carta, scrivila in un altro modo.
import-no-text = La riga non ha testo. Scrivi che cosa è successo.
import-text-elsewhere = «{ $name }» qui è vuota, e «{ $other }» non è usata. Sposta il testo o scegli quella colonna come fronte.
import-text-stood-in = Il fronte qui è vuoto, quindi vale «{ $text }» della colonna «{ $other }». Se è sbagliato, compilalo.
import-text-too-long = «{ $text }» è troppo lungo per una carta. Riducilo a { $limit } caratteri e sposta il resto in una colonna «Nota».
import-text-replaced = Il testo supera i { $limit } caratteri: è diventato la nota, e sul fronte c’è «{ $text }». Accorcialo se deve stare sul fronte.
import-note-shortened = La nota è stata tagliata a { $limit } caratteri. Accorciala tu per scegliere che cosa resta.
import-category-shortened = La categoria è stata tagliata a { $limit } caratteri. Dalle un nome più breve.
import-translation-shortened = Una traduzione è stata tagliata a { $limit } caratteri. Accorciala tu per scegliere che cosa resta.
import-source-too-long = La fonte è stata esclusa. Riducila a { $limit } caratteri.

## Date inutilizzabili

import-date-missing = «{ $text }» non ha una data. Aggiungila o elimina la riga.
import-date-in-text = «{ $text }» non ha una data separata dal testo. Mettila nella sua colonna, o prima di un trattino: 1969 – Sbarco sulla Luna.
import-date-unknown = «{ $written }» non è una data. Scrivi per esempio 1492, 44 a.C., 1914–1918 o 20 luglio 1969.
import-date-month = «{ $written }» non è una data: «{ $word }» non è un mese in italiano, inglese, tedesco o francese. Correggilo o indica solo l’anno.
import-date-swapped = «{ $written }» non è una data, ma il testo «{ $text }» sì. Se sono invertiti, scambiali.
import-date-zero = L’anno 0 non esiste. Scrivi 1 a.C. o 1 d.C.
import-date-month-or-span = «{ $written }» può essere un mese o un periodo. Scrivi il nome del mese, o i due anni per intero.
import-date-backwards = «{ $written }» finisce prima di cominciare. Scambia le due date o aggiungi «a.C.».
import-date-two-digits = «{ $written }» non indica il secolo. Scrivi l’anno per intero, o aggiungi «d.C.» o «a.C.».
import-date-no-such-day = «{ $written }» non esiste nel calendario. Controlla giorno e mese, o indica solo l’anno.
import-date-too-far = «{ $written }» è troppo lontano per essere un anno. Se è un numero seriale o un timestamp, formattalo come data; se è nel passato, aggiungi «a.C.».
import-date-era = In «{ $written }» non è chiaro che cosa sia a.C. e che cosa d.C. Indicalo per ogni anno.

## Date lette, ma forse intese diversamente

import-doubt-century = «{ $written }» è stato letto come secolo: { $date }. Per il decennio, scrivi il primo e l’ultimo anno.
import-doubt-decade = «{ $written }» è stato letto come decennio: { $date }. Per il secolo, scrivi il primo e l’ultimo anno.
import-doubt-short = «{ $written }» è stato letto come { $date }. Per un altro secolo, scrivi l’anno per intero.
import-doubt-order = In «{ $written }» giorno e mese non si distinguono; resta solo l’anno. Scrivi il nome del mese per tenere il giorno.
import-doubt-open = «{ $written }» è un periodo aperto, letto come { $date }. Scrivi entrambi gli anni se non va bene.
import-doubt-several = «{ $written }» indica due date, lette come il periodo { $date }. Tienine una se non va bene.
import-doubt-split = La riga è stata letta come «{ $text }», con data «{ $written }». Se è sbagliato, metti la data tra parentesi dopo il testo.
import-doubt-ago = «{ $written }» è stato contato dal 2000: { $date }. Per essere preciso, scrivi l’anno.
import-doubt-month = «{ $written }» è stato letto come mese, { $date }, come altri nella colonna. Per un periodo, scrivi i due anni per intero.
import-doubt-sign = «{ $written }» è stato letto come { $date }. Se anche la fine è avanti Cristo, scrivi i due anni senza il meno, seguiti da a.C.
import-doubt-era = «{ $written }» è stato letto come d.C., ma si trova tra date avanti Cristo. Aggiungi a.C. o d.C.
import-doubt-brackets = «{ $written }» è stato letto come { $date }, ignorando le parentesi. Toglile, e scrivi «a.C.» dove serve.
import-doubt-future = «{ $written }» è nel futuro. Controlla se è un refuso o se manca «a.C.».
import-doubt-serial = «{ $written }» è stato letto come anno, ma la colonna sembra contenere numeri seriali. In tal caso formattala come data e salva di nuovo.
import-doubt-timestamp = «{ $written }» è stato letto come anno del tempo geologico. Se è un timestamp, formattalo come data e salva di nuovo.
import-day-unused = «{ $written }» non è un giorno o un mese di quell’anno; resta solo l’anno. Controlla giorno e mese.
import-end-unused = La fine «{ $written }» non è una data; resta solo l’inizio. Scrivi un anno o lascia la cella vuota.
import-dates-differ = Un’altra colonna indica «{ $written }», ma è stato usato { $date }. Falle coincidere.
import-year-as-date = Una cella in formato data mostra { $written }. Se hai digitato l’anno { $number }, formattala come numero.

## Il mazzo in gioco

import-spoiler = «{ $text }» svela l’anno. Togli { $year } dal testo.
import-spoiler-century = «{ $text }» svela il secolo. Togli «{ $year }» dal testo.
import-twice = «{ $text }» compare anche alla riga { $other } ed è tenuto una volta sola. Elimina il doppione.
import-two-dates = «{ $text }» ha un’altra data alla riga { $other }. Elimina la riga sbagliata o scrivile in modo diverso.
import-ties = Quasi tutte le date coincidono, quindi quasi ogni ordine è giusto. Aggiungi altri anni, o indica i giorni e gioca il mazzo al giorno.
import-ties-by-day = Quasi tutte le date coincidono se contano solo gli anni. Gioca il mazzo al giorno, così contano anche mesi e giorni.

## Foto: la carta resta sempre

import-picture-missing = La foto «{ $name }» non è stata trovata. Carica un file ZIP con la tabella e le foto, ognuna con un nome diverso.
import-picture-address = La foto è un indirizzo web, e non viene mai scaricata. Metti il file della foto in uno ZIP con la tabella.
import-picture-unreadable = La foto «{ $name }» non è leggibile. Salvala come JPEG o PNG.
import-picture-huge = La foto «{ $name }» è troppo grande: il limite è di { $limit } megapixel. Riducila.
import-picture-budget = La foto «{ $name }» è stata esclusa, perché in tutto le foto hanno troppi pixel. Riducile.

## Il modello: una carta per riga, con barre tra le celle

import-template-name = modello-di-mazzo
import-template =
    Evento | Data | Categoria | Nota | Fonte | Foto
    Giulio Cesare viene ucciso | 44 a.C. | Storia | La nota appare quando la carta viene scoperta. | |
    Gutenberg costruisce il suo torchio | circa 1450 | Invenzioni | | |
    Michelangelo dipinge la volta della Sistina | 1508–1512 | Arte | | |
    L’uomo sbarca sulla Luna | 20/07/1969 | Storia | | |
