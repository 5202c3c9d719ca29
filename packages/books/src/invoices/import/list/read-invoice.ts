import { isRefusal, type Problem, sum } from "@prokura/core";
import { joinName } from "@prokura/services/tables";
import { readAddress } from "../../../clients/import/read-address";
import { longestNumber, readEntered } from "../form";
import { grossOf, negatedRates, summedUp } from "../rates";
import { type Candidate, verdictOn } from "../stated";
import { splitAddressee } from "./addressee";
import { countedRows, type Reader, ratesIn } from "./amounts";
import { paymentsIn, statusIn } from "./payments";
import { type InvoiceRows, isBare } from "./sort-rows";

/** Reads one part, and may go by what earlier steps have read. */
type Step = (rows: InvoiceRows, reader: Reader, soFar: Candidate) => Partial<Candidate>;

const number: Step = ([row], { cells }) => {
  const text = cells.text(row, "number") ?? "";
  if (text.length <= longestNumber && !/\dE\+\d/i.test(text))
    return { values: { number: text || undefined } };
  return cells.refuseCell(row, "number", {
    de: "zu lang oder von einer Tabellenkalkulation verkürzt",
    en: "too long, or cut short by a spreadsheet",
  });
};

const client: Step = ([row], { cells }) => {
  const [firstName = "", surname = "", company] = (["firstName", "surname", "client"] as const).map((one) =>
    cells.text(row, one),
  );
  const named = company || joinName({ firstName, surname });
  const addressee = named ? undefined : splitAddressee(cells.raw(row, "address"));
  const contact = (["street", "postcode", "city", "email"] as const).map((one) => [one, cells.raw(row, one)]);
  const [address, clientNumber] = [
    addressee?.address ?? cells.raw(row, "address"),
    cells.raw(row, "clientNumber"),
  ];
  return {
    values: {
      client: named || addressee?.name || clientNumber || undefined,
      vatId: cells.text(row, "vatId"),
    },
    buyer: {
      ...Object.fromEntries(contact),
      address,
      firstName,
      surname,
      number: clientNumber,
      ...(company && { company }),
    },
  };
};

const country: Step = ([row], { cells }) => {
  const text = cells.text(row, "country");
  return text ? { values: { country: readAddress({ country: text }).address.country } } : {};
};

const issue: Step = ([row], { cells }) => ({ values: { issuedOn: cells.day(row, "issuedOn") } });

const due: Step = ([row], { cells }, { values }) => ({
  values: { dueOn: cells.dueOn(row, values.issuedOn) },
});

const supply: Step = ([row], { cells }) => {
  const [suppliedFrom, suppliedOn] = cells.supply(row);
  return {
    values: { suppliedOn, description: cells.raw(row, "description").slice(0, 200) || undefined },
    terms: { suppliedFrom },
    exemption: { exemptionReason: cells.text(row, "exemption") },
  };
};

const currency: Step = ([row], { cells }) => {
  const code = cells.text(row, "currency") ?? cells.currencyBeside(row);
  if (!code || /^(eur|€)$/i.test(code)) return {};
  const read = readEntered({ currency: code, exchangeRate: cells.text(row, "exchangeRate") });
  return { values: { currency: read.currency, exchangeRate: read.exchangeRate } };
};

const namesInvoice = /\b(?:zur?|for|to) (?:rechnung|invoice) (?:(?:nr|no)\.? ?|#)?(\S*\d\w*)/i;

const amounts: Step = (rows, reader) => {
  const [{ cells }, [row]] = [reader, rows];
  if (rows.slice(1).some((one) => isBare(one, cells))) reader.questions.answer("bareRows");
  const signed = ratesIn(countedRows(rows, reader), reader);
  const isNegative = grossOf(signed.rates) < 0;
  const rates = isNegative ? negatedRates(signed.rates) : signed.rates;
  const isCredit = isNegative || /gutschrift|storno|korrektur|credit/i.test(cells.raw(row, "kind"));
  const corrects = cells.text(row, "corrects") ?? namesInvoice.exec(cells.raw(row, "description"))?.[1];
  return {
    values: { ...(rates.length > 0 && summedUp(rates)), ...(isCredit && { creditNote: true, corrects }) },
    rates,
    lines: signed.lines.map((line) => ({ ...line, net: isNegative ? 0 - line.net : line.net })),
  };
};

const settlement: Step = (rows, reader, { values }) => {
  const payments = paymentsIn(rows, values, reader);
  const last = payments.at(-1);
  const paid = sum(
    payments.map(({ amount, leaves }) => amount ?? (leaves ? (values.gross ?? 0) - leaves : 0)),
  );
  const cashDiscount = (paid > 0 && last?.cashDiscount) || undefined;
  return {
    values: { paidOn: last?.paidOn, paid: paid || undefined, paidEuros: last?.euros, cashDiscount },
    payments,
    isMarkedCancelled: statusIn(rows[0], reader.cells) === "cancelled",
  };
};

/** A fault in one part hides no other, so that correcting it loses nothing. */
export function readInvoice(rows: InvoiceRows, reader: Reader): Candidate {
  let candidate: Candidate = { line: rows[0].line, values: {} };
  const problems = new Map<string, Problem>();
  for (const step of [number, client, country, issue, due, supply, currency, amounts, settlement]) {
    try {
      const part = step(rows, reader, candidate);
      candidate = { ...candidate, ...part, values: { ...candidate.values, ...part.values } };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      for (const problem of error.problems) problems.set(problem.message.en, problem);
    }
  }
  return problems.size > 0 ? { ...candidate, verdict: verdictOn([...problems.values()]) } : candidate;
}
