import { phrase } from "./scan";

/** What can be done with a document, in the words that say nothing else. */
export const verbs = {
  issue: phrase(
    "issue|finali[sz]e|make (?:it |this )?final|ausstellen|finalisier~|festschreiben|stelle?(?=.* aus[ .!]*(?:bitte)?$)",
  ),
  send: phrase("(?:re)?send|(?:e-?)?mail|(?:ver|ab|raus|zu)?schick~|(?:ver|ab|zu)?sende?n?|mailen?|maile"),
  cancel: phrase("cancel|void|stornier~|storno|stornorechnung|annullier~"),
  remove: phrase("delete|discard|lösch~|verwirf|verwerfen"),
  credit: phrase(
    "credit(?: note)?|(?:teil)?gutschrift|gutschreiben|rechnungskorrektur|schreibe?(?=.* gut[ .!]*$)",
  ),
  paid: phrase(`(?:mark(?:ed)? )?(?:paid|settled)|(?:record (?:a |the )?)?payment(?: received)?|
    (?:be|ge|ange)zahlt|beglichen|überwiesen|zahlungseingang|(?:teil)?zahlung|geld(?=.* (?:da|eingegangen|gekommen))|money(?=.* (?:arrived|came|in))`),
  writeOff: phrase(
    "write(?= (?:.* )?off)|write-?off|ausbuchen|buche?(?=.* aus[ .!]*$)|uneinbringlich|bad debt",
  ),
  remind: phrase(
    "remind|(?:payment )?reminder|chase|(?:an)?mahn(?:e|en|ung)?|zahlungserinnerung|erinner[en]?",
  ),
  download: phrase(
    "download|print|datei|pdf|x-?rechnung|xml|zugferd|(?:he)?runterladen|(?:aus)?drucken?|drucke",
  ),
  show: phrase("show|open|view|zeig~|öffne~|anzeigen|ansehen"),
  accepted: phrase("accepted|angenommen|zugesagt|akzeptiert"),
  declined: phrase("declined|rejected|turned (?:it )?down|abgelehnt|abgesagt"),
  convert: phrase("convert|turn(?=.* into)|umwandeln|wandle|abrechnen|rechne(?=.* ab[ .!]*$)|fakturier~"),
  copy: phrase(
    "copy|duplicate|same (?:invoice )?(?:as|again)|kopier~|duplizier~|(?:die)?selbe|gleiche|wie (?:beim )?letzte[sn] mal",
  ),
};

export const nouns = {
  offer: phrase(
    String.raw`offers?|quotes?|quotations?|estimates?|angebot(?:e|s|en)?|kostenvoranschl(?:ag|äge)|offerten?|an-[\d-]+`,
  ),
  invoice: phrase("invoices?|~rechnung(?:en)?|rechnungsentwurf|draft|entwurf"),
};

export const rhythms = {
  week: phrase("weekly|(?:every|each) week|wöchentlich~|jede woche"),
  month: phrase("monthly|(?:every|each) month|monatlich~|jeden monat"),
  quarter: phrase("quarterly|(?:every|each) quarter|vierteljährlich~|quartalsweise~|jedes quartal"),
  year: phrase("yearly|annual(?:ly)?|(?:every|each) year|jährlich~|jedes jahr"),
};

export const recurring = phrase("recurring|repeating|serienrechnung|dauerrechnung|wiederkehrende~");
