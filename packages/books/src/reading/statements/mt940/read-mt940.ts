import { refuseAsCutOff } from "../faults";
import { finishEntry } from "../finish-entry";
import { accountsOf, type Section } from "../sections";
import type { Reading, StatementEntry } from "../statement";
import { readDetails, readNonSwift } from "./details";
import { type Field, fieldsOf } from "./fields";
import { readAccount, readBalance, readLine } from "./values";

export function looksLikeMt940(start: string): boolean {
  return /(^|\{4:|@@)\s*:25:/m.test(start) && /(^|@@)\s*:(6[012][FM]?|34F|13D?):/m.test(start);
}

const withoutClosing = {
  de: "Der Kontoauszug endet ohne Schlusssaldo und ist vielleicht unvollständig. Vergleichen Sie die letzten Umsätze mit Ihrer Bank.",
  en: "The statement ends without a closing balance and may be incomplete. Compare the last transactions with your bank's.",
};

/** Reads MT942 too: the interim report without balances, in which German banks list what is not yet booked. */
export function* readMt940(bytes: Uint8Array): Reading {
  const sections: Section[] = [];
  let section: Section = { currency: "EUR", movedCents: 0 };
  let entry: StatementEntry | undefined;
  let details: string[] = [];
  let last: Field | undefined;
  let [isInterim, isOpen] = [false, false];

  function* flush(): Generator<StatementEntry> {
    if (entry) yield finishEntry(details.length > 0 ? Object.assign(entry, readDetails(details)) : entry);
    [entry, details] = [undefined, []];
  }

  for (const field of fieldsOf(bytes)) {
    if (typeof field === "number") {
      yield field;
      continue;
    }
    const tag = field.tag.slice(0, 2);
    last = field;
    if (tag !== "86" && tag !== "NS") yield* flush();
    if (tag === "86") details = details.concat(field.lines);
    else if (tag === "NS" && entry) Object.assign(entry, readNonSwift(field.lines));
    else if (tag === "20") isOpen = true;
    else if (tag === "25") {
      section = { ...readAccount(field), currency: section.currency, movedCents: 0 };
      sections.push(section);
      [isInterim, isOpen] = [false, true];
    } else if (tag === "34" || tag === "13") {
      if (tag === "34") section.currency = field.lines[0]?.slice(0, 3) ?? section.currency;
      [isInterim, isOpen] = [true, false];
    } else if (tag === "60" || tag === "62") {
      const { balance, currency = section.currency } = readBalance(field);
      if (tag === "60") section.opening ??= balance;
      else section.closing = balance;
      section.currency = currency;
      [isInterim, isOpen] = [false, tag === "60"];
    } else if (tag === "61") {
      entry = readLine(field, section);
      entry.pending ||= isInterim;
      if (!entry.pending) section.movedCents += entry.amountCents;
    }
  }
  // Some banks leave out the closing balance, but none stops in the middle of a line.
  if (isOpen && last?.isUnended && !/^(-|6[45])/.test(last.tag))
    refuseAsCutOff(last.line + last.lines.length - 1);
  yield* flush();
  return {
    format: "mt940",
    accounts: accountsOf(sections),
    skipped: [],
    warnings: isOpen ? [withoutClosing] : [],
  };
}
