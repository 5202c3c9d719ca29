import type { Context, Day, Text } from "@prokura/core";
import { ledgerEntries } from "@prokura/db";
import { inArray } from "drizzle-orm";
import { grouped } from "../grouped";
import { type AnyEntry, entriesWhere, standing } from "../ledger/journal";
import { isKeptOutOfOldYear } from "../ledger/ten-day-rule";
import { loadLock } from "./closed";
import { isClosed, type Lock, openFrom } from "./lock";
import { monthName } from "./words";

type Owner = "invoiceId" | "billId" | "transactionId";

/** What the lock means for one record. */
export interface LockNote {
  id: string;
  isMoved: boolean;
  words: Text;
  /** The day that it is about. */
  day: Day;
}

const stillPossible: Record<Owner, Text> = {
  invoiceId: {
    de: "Zahlung, Gutschrift und Storno zählen in einem offenen Monat.",
    en: "A payment, credit or cancellation counts in an open month.",
  },
  billId: {
    de: "Betrag, Datum und Kategorie stehen fest. Bezahlen lässt sie sich weiterhin.",
    en: "Amount, date and category are fixed. It can still be paid.",
  },
  transactionId: {
    de: "Betrag, Datum und Kategorie stehen fest. Notiz und Beleg lassen sich noch ergänzen.",
    en: "Amount, date and category are fixed. A note or a receipt can still be added.",
  },
};

export const keptOutWords = {
  de: "Diese Umsatzsteuer gehört in den Gewinn des alten Jahres (Zehn-Tage-Regel, § 11 EStG). Sie zählt dort, sobald der Dezember wieder geöffnet wird.",
  en: "This VAT belongs to the old year's profit (ten-day rule, § 11 EStG). It will count there once December is reopened.",
};

function notesOf(lock: Lock, owner: Owner, entries: AnyEntry[]): Omit<LockNote, "id">[] {
  const closedOn = entries.find(({ bookedOn }) => isClosed(lock, bookedOn))?.bookedOn;
  const movedTo = entries.findLast(({ notBefore }) => notBefore)?.notBefore;
  const notes: Omit<LockNote, "id">[] = [];
  if (closedOn) {
    const [{ de, en }, still] = [monthName(closedOn), stillPossible[owner]];
    const words = { de: `Der ${de} ist abgeschlossen. ${still.de}`, en: `${en} is closed. ${still.en}` };
    notes.push({ words, day: closedOn, isMoved: false });
  }
  if (movedTo) {
    const isLateBill =
      owner === "billId" && entries.every(({ kind, notBefore }) => kind !== "bill" || notBefore);
    const words = entries.some(isKeptOutOfOldYear) ? keptOutWords : movedWords(movedTo, isLateBill);
    notes.push({ words, day: movedTo, isMoved: true });
  }
  return notes;
}

function movedWords(day: Day, isLateBill: boolean): Text {
  const { de, en } = monthName(day);
  return isLateBill
    ? {
        de: `Die Rechnung war beim Abschluss ihres Monats nicht gebucht. Kosten und Vorsteuer zählen deshalb im ${de}.`,
        en: `The bill was not booked when its month was closed. Its cost and input tax therefore count in ${en}.`,
      }
    : {
        de: `Was ein Beleg oder eine Änderung nach dem Abschluss an der Steuer ausmacht, zählt im ${de}.`,
        en: `What a receipt or a change after closing means for the VAT counts in ${en}.`,
      };
}

export async function lockNotesOn(context: Context, owner: Owner, ids: string[]): Promise<LockNote[]> {
  if (ids.length === 0) return [];
  const entries = await entriesWhere(context, inArray(ledgerEntries[owner], ids));
  const lock = await loadLock(context);
  return [...grouped(standing(entries), (entry) => entry[owner] ?? "")].flatMap(([id, own]) =>
    notesOf(lock, owner, own).map((note) => ({ ...note, id })),
  );
}

/** Said before a draft is booked. */
export async function lateBillNotes(context: Context, issuedOn: Day): Promise<Text[]> {
  const firstOpen = openFrom(await loadLock(context));
  return firstOpen && issuedOn < firstOpen ? [movedWords(firstOpen, true)] : [];
}
