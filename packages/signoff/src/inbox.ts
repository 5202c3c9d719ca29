import { type Access, anyRole, noting, orRefused, reading, type Text } from "@prokura/core";
import type { Proposal } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { type CardView, drawCards } from "./card-view";
import { undoneAmong } from "./cards";
import { mayApprove } from "./deciders";
import { acrossCompanies, loadRecent, loadWaiting, type Waiting } from "./inbox-rows";
import { closeLapsed, lapseOf } from "./lapse";
import type { Preview } from "./preview";
import { viewSubmission } from "./receipt";

export interface ReadyPreview {
  id: string;
  companyId: string;
  title: Text;
  recipient?: string;
  /** It stands for all of a company's prepared mails, which share a page. */
  isSeveral?: boolean;
}

export interface Inbox extends Pick<Waiting, "companyNames"> {
  /** Those that wait, longest first, and then the latest that were decided. */
  cards: CardView[];
  previews: ReadyPreview[];
}

/** Everything that waits for a person, in all of their companies. */
export async function readInbox(platform: Platform, userId: string): Promise<Inbox> {
  const { catalog } = platform;
  const load = (): Promise<Waiting & { recent: Proposal[] }> =>
    acrossCompanies(platform, userId, async (tx) => {
      const waiting = await loadWaiting(tx, catalog, userId);
      return { ...waiting, recent: await loadRecent(tx, userId, waiting) };
    });
  const at = (companyId: string): Access => ({ actor: { companyId, userId, via: "form" }, roles: anyRole });

  const first = await load();
  const lapsed = first.pending.filter((row) => lapseOf(catalog, row, first.rosterAt(row.companyId)));
  for (const companyId of companiesOf(lapsed))
    await orRefused(() => noting(platform, at(companyId), closeLapsed));
  const { pending, recent, rosterAt, companyNames, ...drafts } = lapsed.length > 0 ? await load() : first;

  const undone = new Map<string, number[]>();
  for (const companyId of companiesOf(recent.filter(({ revision }) => revision !== null))) {
    const own = recent.filter((row) => row.companyId === companyId);
    undone.set(companyId, await reading(platform, at(companyId), (context) => undoneAmong(context, own)));
  }
  const undoneAt = (companyId: string): number[] => undone.get(companyId) ?? [];
  // One that was decided between the two queries is in both.
  const rows = [...new Map([...pending, ...recent].map((row) => [row.id, row])).values()];
  return {
    companyNames,
    cards: await acrossCompanies(platform, userId, (tx) =>
      drawCards(tx, rows, { catalog, userId, rosterAt, undoneAt }),
    ),
    previews: await readyAmong(platform, userId, drafts),
  };
}

/** What the person has to act on. A request of theirs that waits for someone else is not counted. */
export async function waitingCount(platform: Platform, userId: string): Promise<number> {
  const { pending, rosterAt, ...drafts } = await acrossCompanies(platform, userId, (tx) =>
    loadWaiting(tx, platform.catalog, userId),
  );
  const decidable = pending.filter((row) => {
    const roster = rosterAt(row.companyId);
    return mayApprove(row, userId, roster) && !lapseOf(platform.catalog, row, roster);
  });
  return decidable.length + (await readyAmong(platform, userId, drafts)).length;
}

/** Readiness is computed from the record and never stored, so each draft is looked at in its own company. */
async function readyAmong(
  platform: Platform,
  userId: string,
  { drafts, mails }: Pick<Waiting, "drafts" | "mails">,
): Promise<ReadyPreview[]> {
  const ifReady = async (companyId: string, id: string): Promise<Preview | undefined> => {
    const view = await orRefused(() => viewSubmission(platform, { companyId, userId, via: "form" }, id));
    return "ready" in view && view.ready ? view : undefined;
  };
  const ready: ReadyPreview[] = [];
  for (const { id, companyId, kind } of drafts) {
    const title = platform.catalog.submissions.get(kind)?.submission.title;
    const view = await ifReady(companyId, id);
    if (title && view) ready.push({ id, companyId, title, recipient: view.recipient?.name });
  }
  for (const { companyId, count, latest } of mails) {
    for (const id of latest) {
      const view = await ifReady(companyId, id);
      if (!view) continue;
      const title = { de: `${count} E-Mails an Kunden`, en: `${count} emails to clients` };
      const line =
        count > 1 ? { title, isSeveral: true } : { title: view.title, recipient: view.recipient?.name };
      ready.push({ id, companyId, ...line });
      break;
    }
  }
  return ready;
}

function companiesOf(rows: Proposal[]): Set<string> {
  return new Set(rows.map(({ companyId }) => companyId));
}
