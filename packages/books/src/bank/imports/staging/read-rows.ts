// Runs in a worker thread.
import { cleanJson, type Day } from "@prokura/core/pure";
import type { Provider } from "@prokura/db";
import { readStatement } from "../../../reading/statements";
import type { Mapping } from "../../../reading/statements/mapping";
import type {
  StatementAccount,
  StatementEntry,
  StatementSummary,
} from "../../../reading/statements/statement";
import type { Send } from "../../../reading/tasks";
import { asArrays } from "./columns";
import { type NewRow, rowsOfEntry } from "./rows-of-entry";

/** Where the file's sections and rows go on from those of the files before it. */
export interface Places {
  section: number;
  position: number;
}

export interface Order {
  bytes: Uint8Array;
  mapping?: Mapping;
  remembered: Record<string, Mapping>;
  from: Places;
}

export interface Chunk {
  /** The caller hands them to the database unread. */
  columns: string[];
  share: number;
}

export interface ReadSection extends StatementAccount {
  number: number;
  firstOn?: Day;
  lastOn?: Day;
  hasFees?: boolean;
  provider?: Provider;
}

export type FileSummary = Omit<StatementSummary, "accounts">;

const rowsAtOnce = 2500;
const withoutAmount = { de: "Mitteilungen ohne Betrag", en: "Notices without an amount" };

export async function readRows(
  { bytes, from, ...answers }: Order,
  send: Send<Chunk>,
): Promise<{ summary: FileSummary; sections: ReadSection[]; next: Places }> {
  const sections = new Map<string, ReadSection>();
  const sectionOf = (id: string | undefined, currency: string): ReadSection => {
    const key = `${currency} ${id ?? ""}`;
    const section = sections.get(key) ?? { number: from.section + sections.size, id, currency };
    sections.set(key, section);
    return section;
  };
  const waiting: NewRow[] = [];
  let [position, notices, share] = [from.position, 0, 0];
  const flush = (): void => send({ columns: asArrays(waiting.splice(0)), share });

  function onEntry(entry: StatementEntry): void {
    const section = sectionOf(entry.account, entry.currency);
    const rows = rowsOfEntry(entry, section.number, position);
    if (rows.length === 0) notices++;
    else note(section, entry);
    position += rows.length;
    for (const row of rows) if (waiting.push(row) === rowsAtOnce) flush();
  }

  const onProgress = (done: number): void => {
    share = done;
  };
  const { accounts, ...summary } = await readStatement(bytes, { ...answers, onEntry, onProgress });
  if (waiting.length > 0) flush();
  if (notices > 0) summary.skipped.push({ cause: withoutAmount, count: notices });
  for (const account of accounts) Object.assign(sectionOf(account.id, account.currency), account);
  const next = { section: from.section + sections.size, position };
  return cleanJson({ summary, sections: [...sections.values()], next });
}

function note(section: ReadSection, { date, pending, feeCents, provider }: StatementEntry): void {
  section.provider = provider;
  if (feeCents) section.hasFees = true;
  if (pending) return;
  if (!section.firstOn || date < section.firstOn) section.firstOn = date;
  if (!section.lastOn || date > section.lastOn) section.lastOn = date;
}
