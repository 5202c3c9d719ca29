// Reads a Buchungsstapel and books it by DATEV's published rules. It shares no code and no table with the export.

/** By column number, from 1, and without quotes. */
export type DatevRow = Record<number, string>;

export interface DatevFile {
  header: DatevRow;
  headings: string[];
  rows: DatevRow[];
}

function check(holds: unknown, what: string, row: DatevRow): void {
  if (!holds) throw new Error(`DATEV would refuse ${what}: ${Object.values(row).join(";")}`);
}

function cellsOf(line: string): string[] {
  const cells = [...`${line};`.matchAll(/(?:"((?:[^"\r\n]|"")*)"|([^;"\r\n]*));/gy)];
  check(cells.map(([whole]) => whole).join("") === `${line};`, "this line", [line]);
  return cells.map(([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare ?? "");
}

/** Windows-1252 is Latin-1 but for these, from 0x80 on. */
const upperSigns = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

export function readDatevFile(bytes: Uint8Array): DatevFile {
  const text = Buffer.from(bytes)
    .toString("latin1")
    .replace(/[\x80-\x9f]/g, (sign) => upperSigns.charAt(sign.charCodeAt(0) - 0x80));
  const [header = [], headings = [], ...lines] = text.replace(/\r\n$/, "").split("\r\n").map(cellsOf);
  const numbered = (cells: string[]): DatevRow => Object.fromEntries(cells.map((cell, at) => [at + 1, cell]));
  check(header.length === 31 && header[0] === "EXTF", "this header", header);
  for (const cells of lines) check(cells.length === headings.length, "the number of fields", cells);
  return { header: numbered(header), headings, rows: lines.map(numbered) };
}

/** SKR03 and SKR04 */
type Pair = [number, number];

interface Tax {
  /** The field of the return that takes the net. */
  kz?: string;
  rate?: number;
  /** Takes the tax that the amount includes. */
  included?: Pair;
  /** The buyer owes the tax on top. Without `deducted` it is a cost. */
  owed?: Pair;
  deducted?: Pair;
  owedKz?: string;
}

const sold19: Tax = { kz: "81", rate: 19, included: [1776, 3806] };
const sold7: Tax = { kz: "86", rate: 7, included: [1771, 3801] };
const bought19: Tax = { rate: 19, included: [1576, 1406] };
const bought7: Tax = { rate: 7, included: [1571, 1401] };
const fromEu: Tax = { kz: "46", owedKz: "47", rate: 19, owed: [1787, 3837] };
const fromAbroad: Tax = { ...fromEu, kz: "84", owedKz: "85" };

// biome-ignore format: a table
const automatic: [...Pair, Tax][] = [
  [8400, 4400, sold19], [8736, 4736, sold19], [2406, 6936, sold19], [1718, 3272, sold19], [8820, 4845, sold19],
  [8300, 4300, sold7], [8731, 4731, sold7], [2401, 6931, sold7], [1711, 3260, sold7],
  [8125, 4125, { kz: "41" }], [8120, 4120, { kz: "43" }], [8100, 4100, { kz: "48" }], [8192, 4184, { kz: "48" }],
  [8337, 4337, { kz: "60" }], [8336, 4336, { kz: "21" }], [8338, 4338, { kz: "45" }],
  [3400, 5400, bought19], [3300, 5300, bought7],
  [3435, 5435, { kz: "89", rate: 19, owed: [1779, 3809] }], [3430, 5430, { kz: "93", rate: 7, owed: [1779, 3809] }],
];

/** By key, and after a slash by Sachverhalt L+L. */
const keys: Record<string, Tax> = {
  2: sold7,
  3: sold19,
  8: bought7,
  9: bought19,
  18: { kz: "93", rate: 7, owed: [1772, 3802], deducted: [1572, 1402] },
  19: { kz: "89", rate: 19, owed: [1774, 3804], deducted: [1574, 1404] },
  40: {},
  "95/7": fromEu,
  "95/1": fromAbroad,
  506: { ...fromEu, deducted: [1577, 1407] },
  511: { ...fromAbroad, deducted: [1577, 1407] },
};

// biome-ignore format: a table
const taxAccounts: [...Pair, string][] = [
  [1576, 1406, "66"], [1571, 1401, "66"], [1574, 1404, "61"], [1572, 1402, "61"], [1588, 1433, "62"], [1577, 1407, "67"],
  [1776, 3806, "salesTax"], [1771, 3801, "salesTax"],
];

/** In cents, and a debit is positive. */
export interface DatevBooks {
  postings: { month: string; account: number; amount: number; voucher: string }[];
  /** As the return has them, but unrounded. `salesTax` is what the accounts hold for Kz 81 and 86. */
  vat: { month: string; kz: string; amount: number }[];
}

const share = (amount: number, of: number, to: number): number =>
  Math.sign(amount) * Math.floor((2 * Math.abs(amount) * of + to) / (2 * to));

function monthOf(row: DatevRow, header: DatevRow): string {
  const [day, month] = [row[10]?.slice(0, 2), row[10]?.slice(2)];
  const { 13: yearFrom = "", 15: from = "", 16: to = "" } = header;
  const year = Number(yearFrom.slice(0, 4)) + Number(`${month}${day}` < yearFrom.slice(4));
  check(from <= `${year}${month}${day}` && `${year}${month}${day}` <= to, "a day outside the batch", row);
  return `${year}-${month}`;
}

function bookRow(row: DatevRow, header: DatevRow, books: DatevBooks): void {
  const { 1: gross = "", 2: side, 9: key, 11: voucher = "", 14: text = "", 43: facts, 116: taxedOn } = row;
  const [account, contra, chart] = [Number(row[7]), Number(row[8]), header[27] === "03" ? 0 : 1] as const;
  const automaticOn = (number: number): Tax | undefined =>
    automatic.find((one) => one[chart] === number)?.[2];
  check(/^\d{1,10},\d\d$/.test(gross) && gross !== "0,00" && /^[SH]$/.test(side ?? ""), "this amount", row);
  check(/^[A-Za-z\d$&%*+\-/]{0,36}$/.test(voucher) && text.length <= 60, "this voucher or text", row);
  check(
    account !== contra && Math.max(account, contra) <= 99_999 && !automaticOn(account),
    "these accounts",
    row,
  );
  check(
    ![
      [1400, 1600],
      [1200, 3300],
    ][chart]?.some((one) => one === account || one === contra),
    "a collective account",
    row,
  );
  check(automaticOn(contra) ? !key || key === "40" : key !== "40", "this key on this account", row);
  check(row[114] === header[21] && Boolean(row[115]) === Boolean(taxedOn), "this lock or tax period", row);
  const tax = key ? keys[facts ? `${key}/${facts}` : key] : (automaticOn(contra) ?? {});
  check(tax, "an unknown key", row);

  const month = monthOf(row, header);
  const report = (kz: string | undefined, amount: number): void => {
    if (kz)
      books.vat.push({ month: taxedOn ? `${taxedOn.slice(4)}-${taxedOn.slice(2, 4)}` : month, kz, amount });
  };
  const post = (account: number, amount: number): void => {
    books.postings.push({ month, account, amount, voucher });
    const kz = taxAccounts.find((one) => one[chart] === account)?.[2];
    report(kz, kz === "salesTax" ? -amount : amount);
  };
  const { kz, rate = 0, included, owed, deducted, owedKz } = tax ?? {};
  const amount = Number(gross.replace(",", "")) * (side === "H" ? 1 : -1);
  const net = included ? amount - share(amount, rate, 100 + rate) : amount;
  post(account, -amount);
  post(contra, net);
  report(kz, owed ? net : -net);
  if (included) post(included[chart], amount - net);
  if (!owed) return;
  post(owed[chart], -share(net, rate, 100));
  post(deducted?.[chart] ?? contra, share(net, rate, 100));
  report(owedKz, share(net, rate, 100));
}

export function bookAsDatev(files: readonly DatevFile[]): DatevBooks {
  const books: DatevBooks = { postings: [], vat: [] };
  for (const { header, rows } of files) for (const row of rows) bookRow(row, header, books);
  return books;
}

/** Where the balance sheet and the result show an account: ranges of SKR03, then of SKR04. The first that fits counts. */
const places: Record<string, [string, string]> = {
  profitTaxes: ["2200 4320", "7600 7610"],
  income: ["2650-2799 8000-8999", "4000-4999 7100"],
  expenses: ["2000-4999", "5000-7999"],
  receivables: ["10000-69999 1593", "10000-69999 1495"],
  payables: ["70000-99999", "70000-99999"],
  vat: ["1570-1588 1760-1789", "1400-1433 3800-3839"],
  depositsReceived: ["1710-1719", "3250-3279"],
  bank: ["1200-1289", "1800-1889"],
  cash: ["1000-1029", "1600-1629"],
  inTransit: ["1360", "1460"],
  equipment: ["1-499", "1-799"],
  securityDeposits: ["1525", "1350"],
  loans: ["1705", "3560"],
  shareholderLoans: ["730", "3510"],
  shareCapital: ["800", "2900"],
  distributions: ["755", "3519"],
  private: ["1800-1899 1381", "2100-2199 1307"],
};

export function placeInDatev(account: number, chart: "skr03" | "skr04"): string {
  const holds = (range: string): boolean => {
    const [from = 0, to = from] = range.split("-").map(Number);
    return from <= account && account <= to;
  };
  const found = Object.entries(places).find(([, ranges]) =>
    ranges[chart === "skr03" ? 0 : 1].split(" ").some(holds),
  );
  return found?.[0] ?? `unknown account ${account}`;
}

/** Without those that come to nothing. */
export function totalsBy<Row extends { amount: number }>(
  rows: readonly Row[],
  keyOf: (row: Row) => string | number,
): Record<string, number> {
  const totals: Record<string, number> = {};
  for (const row of rows) totals[keyOf(row)] = (totals[keyOf(row)] ?? 0) + row.amount;
  return Object.fromEntries(Object.entries(totals).filter(([, amount]) => amount !== 0));
}
