import { type Day, refuse } from "@prokura/core/pure";
import { downloadAgain } from "../faults";
import { ibanOf } from "../identifiers";
import { accountsOf, type Section } from "../sections";
import type { Reading } from "../statement";
import { at, type Element, elementsOf, textAt } from "./elements";
import { readEntry, statusOf } from "./entry";
import { centsIn, dayIn, signedAs } from "./values";

const formats = { AcctRpt: "camt.052", Stmt: "camt.053", DbtCdtNtfctn: "camt.054" } as const;
export type CamtFormat = (typeof formats)[keyof typeof formats];

export function camtFormatOf(start: string): CamtFormat | undefined {
  const name = /<(?:[\w.-]+:)?BkToCstmr(AcctRpt|Stmt|DbtCdtNtfctn)/.exec(start)?.[1];
  return formats[name as keyof typeof formats];
}

const forInformation = { de: "Nur zur Information, nicht gebucht", en: "For information only, not booked" };

export function* readCamt(bytes: Uint8Array, format: CamtFormat): Reading {
  const sections: Section[] = [];
  let section: Section = { currency: "", movedCents: 0 };
  let createdOn: Day | undefined;
  let notices = 0;
  for (const element of elementsOf(bytes, /^(Stmt|Rpt|Ntfctn)$/)) {
    if (typeof element === "number") yield element;
    else if (element.name === "CreDtTm") createdOn = dayIn(element);
    else if (element.name === "Acct") {
      section = sectionOf(element);
      sections.push(section);
    } else if (element.name === "Bal") takeBalance(section, element);
    else if (element.name === "Ntry" && statusOf(element) === "INFO") notices++;
    else if (element.name === "Ntry") {
      const entry = readEntry(element, section, createdOn);
      section.currency ||= entry.currency;
      if (entry.currency !== section.currency) {
        section = {
          ...section,
          currency: entry.currency,
          opening: undefined,
          closing: undefined,
          movedCents: 0,
        };
        sections.push(section);
      }
      if (!entry.pending) section.movedCents += entry.amountCents;
      yield entry;
    }
  }
  if (sections.length === 0) {
    refuse("noAccount", {
      de: `Die camt-Datei nennt kein Konto. ${downloadAgain.de}`,
      en: `The camt file names no account. ${downloadAgain.en}`,
    });
  }
  return {
    format,
    accounts: accountsOf(sections.map((one) => ({ ...one, currency: one.currency || "EUR" }))),
    skipped: notices > 0 ? [{ cause: forInformation, count: notices }] : [],
    warnings: [],
  };
}

function sectionOf(account: Element): Section {
  const stated = textAt(account, "Id", "IBAN");
  const id = stated ?? textAt(account, "Id", "Othr", "Id") ?? textAt(account, "Id", "PrtryAcct", "Id");
  const bank = at(account, "Svcr", "FinInstnId");
  return {
    id: ibanOf(id) ?? id,
    iban: ibanOf(id),
    bic: textAt(bank, "BICFI") ?? textAt(bank, "BIC"),
    name: textAt(account, "Nm") ?? textAt(bank, "Nm"),
    currency: textAt(account, "Ccy") ?? "",
    movedCents: 0,
  };
}

/** Only booked balances count. A statement of several pages opens and closes each with an interim one. */
function takeBalance(section: Section, element: Element): void {
  const type = textAt(element, "Tp", "CdOrPrtry", "Cd") ?? textAt(element, "Tp", "Cd") ?? "";
  if (!/^(OPBD|PRCD|CLBD|ITBD)$/.test(type)) return;
  const amount = at(element, "Amt");
  const balance = {
    date: dayIn(at(element, "Dt")),
    amountCents: signedAs(element, centsIn(amount, element.line)),
  };
  section.currency ||= amount?.currency ?? "";
  if (type === "OPBD" || type === "PRCD") section.opening ??= balance;
  else if (type === "ITBD" && section.closing && section.opening) return;
  else {
    if (section.closing) section.opening ??= section.closing;
    section.closing = balance;
  }
}
