import { type FieldView, fold, isRefusal, refuse, sum, type Text } from "@prokura/core";
import type { InvoiceList } from "@prokura/db";
import { joinName } from "@prokura/services/tables";
import { readAddress } from "../../../clients/import/read-address";
import { figureOf, loneCents } from "../../../reading/statements/table/amounts";
import { type Entered, longestNumber, readEntered } from "../form";
import { grossOf, negatedRates, summedUp } from "../rates";
import { type Candidate, verdict } from "../stated";
import { splitAddressee } from "./addressee";
import { countedRows, type Reader, ratesIn } from "./amounts";
import { Cells, type Row } from "./cells";
import { amountColumns } from "./columns";
import { type Mapping, mappingOf, unmapped } from "./mapping";
import { paymentsIn, statusIn } from "./payments";
import { Questions } from "./questions";

export interface ReadList {
  mapping: Mapping;
  /** While a column is missing, there are no candidates. */
  missing: Text[];
  questions: FieldView[];
  candidates: Candidate[];
}

const skippedAs = {
  total: { de: "Eine Summenzeile.", en: "A row of totals." },
  text: { de: "Eine Zeile ohne Rechnung.", en: "A row without an invoice." },
  draft: { de: "Ein Entwurf.", en: "A draft." },
  other: { de: "Laut Belegart keine Ausgangsrechnung.", en: "By its kind, not an outgoing invoice." },
} satisfies Record<string, Text>;

const totalWord =
  /^(gesamt|zwischen|end|jahres|monats|quartals)?(summen?|gesamt|total|subtotal|sum|ergebnis|ubertrag)\b/;
const namesInvoice = /\b(?:zur?|for|to) (?:rechnung|invoice) (?:(?:nr|no)\.? ?|#)?(\S*\d\w*)/i;
const otherKinds =
  /angebot|auftragsbest|lieferschein|mahnung|eingangs|ausgabe|pro.?forma|estimate|quot|expense/;

function skipped(row: Row, why: keyof typeof skippedAs): Candidate {
  const description = row.cells.filter(Boolean).join(" · ").slice(0, 120);
  return { line: row.line, values: { description }, verdict: verdict("skipped", why, skippedAs[why]) };
}

/** The rows of each invoice. One without number, date and client is a sum, a remark, or a further line of the last. */
function sortRows({ rows, headings }: InvoiceList, cells: Cells): { invoices: Row[][]; others: Candidate[] } {
  const [byNumber, others] = [new Map<string, Row[]>(), [] as Candidate[]];
  let [last, sinceTotal, inAll]: [Row[] | undefined, number, number] = [undefined, 0, 0];
  for (const row of rows) {
    const [number, day] = [cells.raw(row, "number"), cells.raw(row, "issuedOn")];
    const [figure] = amountColumns.flatMap((column) => figureOf(cells.raw(row, column)) ?? []);
    const amount = (figure && loneCents(figure, ",")) ?? 0;
    const isBare = !number && !day && !cells.raw(row, "client");
    const isLine =
      isBare && Boolean(cells.raw(row, "description") || cells.raw(row, "rate") || cells.raw(row, "paidOn"));
    const isDated = /\d[./ -]\S+[./ -]\d|^\d{5,8}$/.test(day);
    const saysTotal = !isDated && row.cells.some((text) => totalWord.test(fold(text)));
    if (saysTotal || (isBare && !isLine && figure && [sinceTotal, inAll].includes(amount))) {
      others.push(skipped(row, "total"));
      [last, sinceTotal] = [undefined, 0];
    } else if (
      row.cells.every((text, at) => text === (headings[at] ?? "")) ||
      (!isLine && !amount && !isDated && row.cells.filter(Boolean).length < 3)
    ) {
      others.push(skipped(row, "text"));
    } else {
      const key = number || `line ${row.line}`;
      if (!isLine || !last) last = byNumber.get(key) ?? byNumber.set(key, []).get(key);
      last?.push(row);
      [sinceTotal, inAll] = [sinceTotal + amount, inAll + amount];
    }
  }
  return { invoices: [...byNumber.values()], others };
}

function requireOneInvoice([first, ...rest]: [Row, ...Row[]], cells: Cells, width: number): void {
  const overfull = [first, ...rest].find((row) => row.cells.slice(width).some(Boolean));
  if (overfull) {
    refuse("surplusCell", {
      de: `Zeile ${overfull.line} hat mehr Spalten als die Kopfzeile. Setzen Sie Werte, die das Trennzeichen enthalten, in Anführungszeichen.`,
      en: `Line ${overfull.line} has more columns than the header. Put quotation marks around values that contain the separator.`,
    });
  }
  const other = rest.find((row) =>
    (["issuedOn", "client", "currency"] as const).some(
      (one) => ![cells.raw(first, one), ""].includes(cells.raw(row, one)),
    ),
  );
  if (!other) return;
  refuse("numberTwice", {
    de: `Zeile ${other.line} hat dieselbe Nummer, aber ein anderes Datum, einen anderen Kunden oder eine andere Währung.`,
    en: `Line ${other.line} has the same number, but another date, client or currency.`,
  });
}

/** Fills `candidate` step by step, so that one with a fault still shows what could be read. */
function readInvoice(candidate: Candidate, rows: [Row, ...Row[]], reader: Reader): void {
  const [{ cells }, [row], { values }] = [reader, rows, candidate];
  const [firstName, surname, company] = [
    cells.text(row, "firstName"),
    cells.text(row, "surname"),
    cells.text(row, "client"),
  ];
  values.number = cells.text(row, "number");
  const named = company || joinName({ firstName, surname });
  const addressee = named ? undefined : splitAddressee(cells.raw(row, "address"));
  values.client = named || addressee?.name || cells.text(row, "clientNumber");
  if ((values.number?.length ?? 0) > longestNumber || /\dE\+\d/i.test(values.number ?? ""))
    cells.refuseCell(row, "number", {
      de: "zu lang oder von einer Tabellenkalkulation verkürzt",
      en: "too long, or cut short by a spreadsheet",
    });
  values.issuedOn = cells.day(row, "issuedOn");
  values.description = cells.raw(row, "description").slice(0, 200) || undefined;
  values.vatId = cells.text(row, "vatId");
  const address = Object.fromEntries(
    (["address", "street", "postcode", "city", "email"] as const).map((one) => [one, cells.raw(row, one)]),
  );
  candidate.buyer = {
    ...address,
    ...(addressee && { address: addressee.address }),
    firstName: firstName ?? "",
    surname: surname ?? "",
    number: cells.raw(row, "clientNumber"),
    ...(company && { company }),
  };
  const country = cells.text(row, "country");
  values.country = country && readAddress({ country }).address.country;
  const money = {
    currency: cells.text(row, "currency") ?? cells.currencyBeside(row),
    exchangeRate: cells.text(row, "exchangeRate"),
  };
  if (money.currency && !/^(eur|€)$/i.test(money.currency))
    Object.assign(values, readEntered(money, values) satisfies Entered);
  values.dueOn = cells.dueOn(row, values.issuedOn);
  const [suppliedFrom, suppliedOn] = cells.supply(row);
  [candidate.terms, values.suppliedOn] = [{ suppliedFrom }, suppliedOn];
  candidate.exemption = { exemptionReason: cells.text(row, "exemption") };

  const { rates, lines } = ratesIn(countedRows(rows, reader), reader);
  const isNegative = grossOf(rates) < 0;
  candidate.rates = isNegative ? negatedRates(rates) : rates;
  candidate.lines = lines.map((line) => ({ ...line, net: isNegative ? 0 - line.net : line.net }));
  Object.assign(values, summedUp(candidate.rates));
  if (isNegative || /gutschrift|storno|korrektur|credit/i.test(cells.raw(row, "kind")))
    Object.assign(values, {
      creditNote: true,
      corrects: cells.text(row, "corrects") ?? namesInvoice.exec(values.description ?? "")?.[1],
    });
  candidate.isMarkedCancelled = statusIn(row, cells) === "cancelled";

  const payments = paymentsIn(rows, values, reader);
  candidate.payments = payments;
  const last = payments.at(-1);
  const paid = sum(
    payments.map(({ amount, leaves }) => amount ?? (leaves ? (values.gross ?? 0) - leaves : 0)),
  );
  Object.assign(values, {
    paidOn: last?.paidOn,
    paid: paid || undefined,
    paidEuros: last?.euros,
    cashDiscount: (paid > 0 && last?.cashDiscount) || undefined,
  });
}

function candidateOf(rows: [Row, ...Row[]], reader: Reader, width: number): Candidate {
  const [{ cells }, [row]] = [reader, rows];
  const candidate: Candidate = { line: row.line, values: {} };
  if (otherKinds.test(fold(cells.raw(row, "kind")))) return skipped(row, "other");
  if (/entwurf|draft/i.test(cells.raw(row, "status"))) return skipped(row, "draft");
  try {
    candidate.values.number = cells.raw(row, "number").slice(0, longestNumber) || undefined;
    requireOneInvoice(rows, cells, width);
    readInvoice(candidate, rows, reader);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    candidate.verdict = {
      kind: error.problems[0]?.code === "unanswered" ? "unsure" : "faulty",
      problems: error.problems,
    };
  }
  return candidate;
}

/** Every row ends up in a candidate, if only to say why it is left out. */
export function readList(
  list: InvoiceList,
  answers: Record<string, string>,
  isSmallBusiness: boolean,
): ReadList {
  const mapping = mappingOf(list, answers);
  const missing = unmapped(mapping);
  if (missing.length > 0) return { mapping, missing, questions: [], candidates: [] };
  const questions = new Questions(answers);
  const reader = { cells: new Cells(list, mapping, questions), questions, isSmallBusiness };
  const { invoices, others } = sortRows(list, reader.cells);
  const read = invoices.map((rows) => candidateOf(rows as [Row, ...Row[]], reader, list.headings.length));
  const candidates = [...read, ...others].sort((one, other) => one.line - other.line);
  return { mapping, missing, questions: [...questions.asked.values()], candidates };
}
