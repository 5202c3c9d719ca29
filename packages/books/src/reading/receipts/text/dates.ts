import { addDays, type Day, fold } from "@prokura/core/pure";
import { amountsIn } from "./amounts";
import { daysIn, type WrittenDay } from "./days";
import { distinct, type Found, meaningOf, nextInColumn, type Sheet, wordsBefore } from "./sheet";

/** `issued` by name, `dated` by a label that names nothing else, and `timed` by the time of day that a till prints. */
type Role = "issued" | "dated" | "timed" | "paid" | "due" | "supplied" | "until" | "aside";

interface Dated {
  day: Day;
  role?: Role;
  written: string;
  /** Day and month may be the other way round. */
  isAmbiguous: boolean;
}

export interface Dates {
  issuedOn: Found<Day>;
  dueOn: Found<Day>;
  suppliedOn?: Day;
  suppliedUntil?: Day;
}

const roles: [Role, RegExp][] = [
  [
    "aside",
    /skonto|version|(?:zur|zu ihrer|ursprungliche\w*|original) (?:rechnung|invoice)|\bnext\b|nachste/,
  ],
  [
    "issued",
    /(?:rechnungs?|beleg|ausstellungs|gutschrifts?|quittungs|kauf|re\.?|rg\.?)[- ]?(?:\/ ?\w+-?|und \w+-?)?dat(?:um|\.)|^\/ ?(?:liefer|leistungs)datum|ausgestellt am|(?:invoice|issue|billing|receipt|document|credit note) date|date of (?:issue|invoice)|\bissued\b/,
  ],
  [
    "due",
    /fallig|zahlbar|zahlungsziel|zahlungstermin|\bdue\b|payable|(?:pay|remit) (?:by|until)|(?:uberweisen|zahlen|begleichen|zahlung|abzug|netto)\b.*\b(?:bis|spatestens)/,
  ],
  [
    "supplied",
    /(?:leistungs|liefer|abrechnungs)[- /]*\w*(?:datum|zeitraum|zeitpunkt|tag)|(?:lieferung|leistung|geliefert) (?:am|vom)|(?:delivery|service|supply) (?:date|period)|date of (?:supply|service|delivery)|billing period|zeitraum/,
  ],
  ["paid", /date paid|paid on|payment date|zahlungsdatum|bezahlt am/],
  [
    "aside",
    /bestell|auftrag|\border|anreise|abreise|arrival|departure|check.?(?:in|out)|gultig|valid|vertrag|angebot|lieferschein|geburt|zertifikat|\bstand\b|\bseit\b|\b(?:bis|ab|zum|until|to)\W*$/,
  ],
  ["issued", /^(?:\w*rechnung|gutschrift|invoice)\b.*\b(?:vom|dated|of)\W*$/],
  [
    "dated",
    /(?<!\w)(?:datum|dat|dated?)\b\W*(?:(?:uhr)?zeit\W*|time\W*)?$|^\p{L}[\p{L} .-]{2,25}, ?(?:den|am)?$/u,
  ],
];
/** A till prints the start and the end of a sale for its security module (§ 6 KassenSichV), which count as times. */
const time = /(?<![\d:])[0-2]?\d:[0-5]\d/;

export function datesOf(sheet: Sheet, today: Day): Dates {
  const all = datedIn(sheet);
  const withRole = (role: Role | undefined): Dated[] => all.filter((one) => one.role === role);
  const firstOf = (dated: Dated[]): Found<Day> => {
    const days = distinct(dated.map(({ day }) => day));
    const [value] = days;
    const same = all.filter(({ day }) => day === value);
    const isLegible = same.length > 1 || same.some(({ written }) => sheet.isLegible(written));
    return { value, isSure: days.length === 1 && isLegible && same.some(({ isAmbiguous }) => !isAmbiguous) };
  };

  const ranks = (["issued", "dated", "paid", "timed", undefined] as const).map(withRole);
  const best = ranks.find((dated) => dated.length > 0) ?? [];
  const { value, isSure } = firstOf(best);
  // Without a label, any other day in the document may be the right one.
  const others =
    best[0]?.role === undefined || best[0].role === "timed"
      ? all.filter(({ role }) => role !== "aside" && role !== "due" && (role || !best[0]?.role))
      : [];
  const isPlausible = value !== undefined && value <= addDays(today, 31);
  const issuedOn = { value, isSure: isSure && isPlausible && others.every(({ day }) => day === value) };

  const dueOn = firstOf(
    withRole("due")
      .filter(({ day }) => !value || day >= value)
      .toSorted((a, b) => b.day.localeCompare(a.day)),
  );
  const supply = all.findIndex(
    ({ role, isAmbiguous, written }) => role === "supplied" && !isAmbiguous && sheet.isLegible(written),
  );
  const end = supply < 0 ? undefined : all[supply + 1];
  return {
    issuedOn,
    dueOn,
    suppliedOn: all[supply]?.day,
    suppliedUntil: end?.role === "until" ? end.day : undefined,
  };
}

function datedIn(sheet: Sheet): Dated[] {
  const written = sheet.lines.map(daysIn);
  const { order, isKnown } = orderOf(written.flat(), sheet.text);
  return written.flatMap((days, row) =>
    days.map((one, index) => ({
      day: one[order] ?? one.dayFirst ?? one.monthFirst ?? "",
      role: roleOf(sheet, row, one, days[index - 1]?.end),
      written: sheet.lines[row]?.slice(one.start, one.end) ?? "",
      isAmbiguous: !isKnown && distinct([one.dayFirst, one.monthFirst].filter(Boolean)).length > 1,
    })),
  );
}

/** One day past the twelfth settles it for all, and so does German. A dollar sign only makes it likely. */
function orderOf(days: WrittenDay[], text: string): { order: "dayFirst" | "monthFirst"; isKnown: boolean } {
  if (days.some(({ dayFirst }) => !dayFirst)) return { order: "monthFirst", isKnown: true };
  if (days.some(({ monthFirst }) => !monthFirst) || /rechnung|datum|mwst|summe|betrag/i.test(text))
    return { order: "dayFirst", isKnown: true };
  return { order: /\$|USD/.test(text) ? "monthFirst" : "dayFirst", isKnown: false };
}

function roleOf(
  sheet: Sheet,
  row: number,
  day: WrittenDay,
  previousEnd: number | undefined,
): Role | undefined {
  const line = sheet.lines[row] ?? "";
  const before = line.slice(previousEnd ?? 0, day.start);
  if (previousEnd && /^ *(?:-|bis(?: zum)?|to) *$/.test(before)) return "until";
  if (/^[^.,;]{0,30}skonto/i.test(line.slice(day.end))) return "aside";
  const [beside = ""] = wordsBefore(before, 0, before.length);
  const above = nextInColumn(sheet, { ...day, row }, -1)?.text ?? "";
  // Over a row with amounts, "Date" heads a list of items.
  const isHeading = !/\d/.test(above) && !/\S ?$/.test(before) && amountsIn(line).length === 0;
  const role = meaningOf(roles, fold(beside)) ?? (isHeading ? meaningOf(roles, fold(above)) : undefined);
  if (role) return role;
  if (/^ ?(?:-|bis|to) /.test(line.slice(day.end))) return "aside";
  return time.test(line) ? "timed" : undefined;
}
