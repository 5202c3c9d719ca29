import { fold } from "@prokura/core/pure";
import type { Movement } from "@prokura/db";
import type { StatementEntry } from "../statement";
import { type Linked, valueConversions } from "./conversions";
import { cellAt, columnFinder, type Dialect } from "./dialect";

type Kind =
  "notice" | "conversion" | "hold" | "bank" | "fee" | "reversal" | "refund" | "personal" | "payment";

/** PayPal's German and English names for its transaction event codes. The first that fits counts. */
const kinds: [Kind, RegExp][] = [
  ["hold", /einbehalt|\bhold\b|\breserve|zuruckgehalten|freigabe|\brelease/],
  [
    "notice",
    /autorisierung|authori[sz]ation|^(bestellung|order)$|^(rechnung|invoice) (erhalten|gesendet|received|sent)|anforderung|request/,
  ],
  ["conversion", /umrechnung|conversion/],
  ["fee", /gebuhr|entgelt|\bfee\b/],
  [
    "bank",
    /bankgutschrift|zahlungsquelle|gutschrift auf kreditkarte|\bach\b|abbuchung(?!.*zahlung)|auszahlung|withdraw|deposit|funding|auto-?sweep/,
  ],
  ["reversal", /ruckbuchung|rucklastschrift|chargeback|reversal|stornierung/],
  ["refund", /ruckzahlung|erstattung|refund/],
  [
    "personal",
    /^(allgemeine zahlung|handyzahlung|general payment|mobile payment)$|spende|donation|massenzahlung|mass ?pay/,
  ],
  ["payment", /zahlung|payment|checkout/],
];

/** What is bought, and what a seller pays back, is sorted like any bank's row. */
function movementOf(
  kind: Kind | undefined,
  { amountCents, feeCents = 0, bookingText = "" }: StatementEntry,
): Movement | undefined {
  if (kind === "hold" || kind === "conversion" || kind === "bank") return "transfer";
  if (kind === "fee") return "fee";
  const isWonBack = /chargeback (reversal|cancel)|(stornierung|aufhebung|ruckbuchung) .*ruckbuchung/.test(
    fold(bookingText),
  );
  if (kind === "refund" || kind === "reversal") return amountCents < 0 || isWonBack ? "refund" : undefined;
  // Friends and family send money without a fee.
  return amountCents > 0 && (kind === "payment" || feeCents < 0) ? "sale" : undefined;
}

/** The activity download and the monthly statement, in German or English. */
export function paypalDialect(headings: string[]): Dialect | undefined {
  const at = columnFinder(headings);
  const type = at("typ", "type", "beschreibung", "description");
  const marks = [
    at("name") >= 0,
    at("zeitzone", "timezone", "absenderemailadresse", "fromemailaddress") >= 0,
    at("brutto", "gross") >= 0 && at("transaktionscode", "transactionid") >= 0,
  ];
  // Its columns can be chosen, so any one of the marks may be missing.
  if (type < 0 || marks.filter(Boolean).length < 2) return undefined;
  const [time, related] = [at("uhrzeit", "time"), at("zugehörigertransaktionscode", "referencetxnid")];
  const judged = new Map<string, Kind | undefined>();
  function kindOf(text: string): Kind | undefined {
    if (judged.has(text)) return judged.get(text);
    const kind = kinds.find(([, pattern]) => pattern.test(fold(text)))?.[0];
    if (judged.size < 1000) judged.set(text, kind);
    return kind;
  }
  const ofDay: Linked[] = [];
  const rest = (): StatementEntry[] => valueConversions(ofDay.splice(0));

  return {
    // The account that a statement names is the bank's, to which a payout went.
    columns: (usual) =>
      usual.map((meaning, index) =>
        index === type ? "bookingText" : meaning === "account" ? null : meaning,
      ),
    statusOf(row, { cells }) {
      if (cells.text(row, "effect")) return undefined;
      const [kind, status] = [kindOf(cellAt(row, type)), fold(cells.text(row, "status"))];
      if (kind === "notice") return "withoutEffect";
      // A top-up stays pending for ever. A payment that was reversed did come, and its reversal is a row too.
      if (kind === "bank" && /ausstehend|pending/.test(status)) return "booked";
      return /^(reversed|zuruckgebucht)$/.test(status) ? "booked" : undefined;
    },
    entriesOf(entry, row) {
      const kind = kindOf(cellAt(row, type));
      const movement = movementOf(kind, entry);
      const earlier = ofDay[0]?.entry.date === entry.date ? [] : rest();
      ofDay.push({
        entry: {
          ...entry,
          provider: "PayPal",
          ...(movement && { movement, party: entry.party ?? "PayPal" }),
        },
        isConversion: kind === "conversion",
        related: cellAt(row, related),
        time: cellAt(row, time),
      });
      return earlier;
    },
    rest,
  };
}
