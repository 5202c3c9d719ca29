export const formatNote = `Prokura: Datenexport

tables/  Je Tabelle eine JSON-Datei (UTF-8) mit einer Liste von Zeilen. Beträge sind ganze Cent,
         Zeitpunkte ISO 8601. audit_entries hat je Änderung einen Eintrag, changes unter derselben
         "revision" die Werte davor und danach. people nennt zu jeder Nutzer-Id den Namen.
         ledger_entries ist das Journal, postings hat seine Buchungszeilen: Soll positiv, in Euro.
files/   Alle gespeicherten Dateien: invoices/ nach der Rechnungsnummer, submitted/ nach dem Zeichen
         der Sendung, drafts/ aktuelle Entwürfe, other/ alles Übrige, etwa frühere Fassungen. Jeder
         Name endet mit dem Anfang der Id aus tables/files.json. receipts/ enthält die Belege nach
         ihrer Nummer, statements/ die Kontoauszüge, from-staff/ was das Service-Team bereitgestellt hat.

Nicht enthalten: Passwörter, Schlüssel, Einladungslinks sowie Chats und Karten anderer Personen.


Prokura: data export

tables/  One JSON file (UTF-8) per table, holding a list of rows. Amounts are whole cents and times
         are ISO 8601. audit_entries has one entry per change, and changes has the values before and
         after under the same "revision". people gives the name for each user id.
         ledger_entries is the journal, and postings has its lines in euros, a debit being positive.
files/   Every stored file: invoices/ by the invoice's number, submitted/ by the submission's
         reference, drafts/ for current drafts, other/ for the rest, such as earlier versions. Each
         name ends in the start of its id in tables/files.json. receipts/ holds the receipts by
         their number, statements/ the bank statements, from-staff/ what the service team provided.

Not included: passwords, keys, invitation links, and other people's chats and cards.
`;
