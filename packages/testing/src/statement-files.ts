// Writes invented payments as a bank would export them.

export interface Payment {
  date: string;
  /** Cents. Money out is negative. */
  amount: number;
  party: string;
  memo: string;
  iban?: string;
  pending?: boolean;
}

export interface StatementHead {
  iban?: string;
  /** Cents. */
  opening?: number;
  /** Cents, where it is not what the payments come to. */
  closing?: number;
}

export const sampleIban = "DE02120300000000202051";

const withMark = (cents: number, mark: string): string =>
  (Math.abs(cents) / 100).toFixed(2).replace(".", mark);
const booked = (payments: Payment[]): Payment[] => payments.filter(({ pending }) => !pending);

function balancesOf(payments: Payment[], { opening = 0, closing }: StatementHead): [Payment, Payment] {
  const days = booked(payments)
    .map(({ date }) => date)
    .sort();
  const reached = booked(payments).reduce((total, { amount }) => total + amount, opening);
  const balance = (date = "2026-01-01", amount = 0): Payment => ({ date, amount, party: "", memo: "" });
  return [balance(days[0], opening), balance(days.at(-1), closing ?? reached)];
}

/** Newest first, and without balances. An empty `iban` leaves the account unnamed. */
export function csvStatement(payments: Payment[], { iban = sampleIban }: StatementHead = {}): string {
  const head =
    "Auftragskonto;Buchungstag;Verwendungszweck;Beguenstigter/Zahlungspflichtiger;Kontonummer/IBAN;Betrag;Waehrung;Info";
  const lines = payments.toReversed().map(({ date, amount, party, memo, iban: theirs = "", pending }) => {
    const [day, sum] = [
      date.split("-").reverse().join("."),
      `${amount < 0 ? "-" : ""}${withMark(amount, ",")}`,
    ];
    const cells = [
      iban,
      day,
      memo,
      party,
      theirs,
      sum,
      "EUR",
      pending ? "Umsatz vorgemerkt" : "Umsatz gebucht",
    ];
    return cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(";");
  });
  return [head, ...lines, ""].join("\r\n");
}

export function camtStatement(payments: Payment[], head: StatementHead = {}): string {
  const text = (value: string): string => value.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const money = (amount: number): string =>
    `<Amt Ccy="EUR">${withMark(amount, ".")}</Amt><CdtDbtInd>${amount < 0 ? "DBIT" : "CRDT"}</CdtDbtInd>`;
  const balances = balancesOf(payments, head).map(
    ({ date, amount }, at) =>
      `<Bal><Tp><CdOrPrtry><Cd>${at ? "CLBD" : "OPBD"}</Cd></CdOrPrtry></Tp>${money(amount)}<Dt><Dt>${date}</Dt></Dt></Bal>`,
  );
  const entries = payments.map(({ date, amount, party, memo, iban, pending }) => {
    const side = amount < 0 ? "Cdtr" : "Dbtr";
    const account = iban ? `<${side}Acct><Id><IBAN>${iban}</IBAN></Id></${side}Acct>` : "";
    return `<Ntry>${money(amount)}<Sts>${pending ? "PDNG" : "BOOK"}</Sts><BookgDt><Dt>${date}</Dt></BookgDt><BkTxCd/>
<NtryDtls><TxDtls><RltdPties><${side}><Nm>${text(party)}</Nm></${side}>${account}</RltdPties>
<RmtInf><Ustrd>${text(memo)}</Ustrd></RmtInf></TxDtls></NtryDtls></Ntry>`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><BkToCstmrStmt><Stmt>
<Acct><Id><IBAN>${head.iban ?? sampleIban}</IBAN></Id><Ccy>EUR</Ccy></Acct>
${[...balances, ...entries].join("\n")}
</Stmt></BkToCstmrStmt></Document>`;
}

/** In capitals without umlauts, cut into fields of 27, and with bank code and number for the IBAN. It has nothing pending. */
export function mt940Statement(payments: Payment[], head: StatementHead = {}): string {
  const { iban = sampleIban } = head;
  const cut = (text: string, first: number, most: number): string =>
    (
      text
        .toUpperCase()
        .replace(/[ÄÖÜ]/g, (umlaut) => `${umlaut.normalize("NFD")[0]}E`)
        .match(/.{1,27}/g) ?? []
    )
      .slice(0, most)
      .map((piece, at) => `\r\n?${first + at}${piece}`)
      .join("");
  const short = (date: string): string => date.slice(2).replaceAll("-", "");
  const mark = (amount: number): string => (amount < 0 ? "D" : "C");
  const [opening, closing] = balancesOf(payments, head).map(
    ({ date, amount }) => `${mark(amount)}${short(date)}EUR${withMark(amount, ",")}`,
  );
  const entries = booked(payments).flatMap(({ date, amount, party, memo, iban: theirs }) => [
    `:61:${short(date)}${short(date).slice(2)}${mark(amount)}R${withMark(amount, ",")}NTRFNONREF`,
    `:86:${amount < 0 ? "177" : "166"}?00UEBERWEISUNG${cut(`SVWZ+${memo}`, 20, 10)}${theirs ? `\r\n?31${theirs}` : ""}${cut(party, 32, 2)}`,
  ]);
  const account = `${iban.slice(4, 12)}/${Number(iban.slice(12))}`;
  return [
    ":20:STARTUMS",
    `:25:${account}`,
    ":28C:1/1",
    `:60F:${opening}`,
    ...entries,
    `:62F:${closing}`,
    "-",
    "",
  ].join("\r\n");
}
