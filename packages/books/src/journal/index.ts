import type { Action, Describer } from "@prokura/core";
import { createEntry } from "./create-entry";
import { listEntries } from "./list-entries";
import { describeManualEntries } from "./store";

export { accountOption } from "./accounts";
export { type EntryAccount, entryAccounts, entryHeadFields } from "./entry-form";
export {
  filterForm as journalFilter,
  type JournalView,
  type ShownEntry,
  viewJournal,
  viewManualEntry,
} from "./view";
export { entryNumber, journalLabels, withSide } from "./words";

export const journalActions: Action[] = [listEntries, createEntry];
export const journalTables: Record<string, Describer> = { manual_entries: describeManualEntries };
