import { entryNumber, journalLabels, viewManualEntry } from "@prokura/books";
import type { ReactNode } from "react";
import { ActionButton } from "@/invoice/action/action-button";
import { EntryList } from "@/journal/entry-list";
import { Facts } from "@/journal/facts";
import { JournalPage, readerOf } from "@/journal/journal-page";
import { translator } from "@/server/locale";
import { orNotFound, personAt, titled, uuidOrNotFound } from "@/server/page";
import { asMember } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string; entryId: string }>;
}

export const generateMetadata = titled(journalLabels.entry);

export default async function EntryPage({ params }: Props): Promise<ReactNode> {
  const [{ companyId, entryId }, t] = await Promise.all([params, translator()]);
  const id = uuidOrNotFound(entryId);
  const { reader, entry, effects, entries } = await orNotFound(
    asMember(await personAt(companyId), async (context) => ({
      reader: readerOf(context),
      ...(await viewManualEntry(context, id)),
    })),
  );
  const stands = entry && !entry.isReversed;
  return (
    <JournalPage
      {...{ companyId, reader }}
      tab="journal"
      title={[t(journalLabels.entry), entry && entryNumber(entry)].filter(Boolean).join(" ")}
      steps={
        stands && (
          <ActionButton
            label={t({ de: "Stornieren", en: "Reverse" })}
            action="ledger.create_entry"
            input={{ reverse: id }}
            asks={[]}
            isGated
          />
        )
      }
    >
      <p className="wrap-anywhere mt-2 max-w-2xl">{entries[0]?.text}</p>
      {stands ? (
        <Facts facts={effects.map(({ label, after }) => ({ label: t(label), value: after && t(after) }))} />
      ) : (
        <p role="status" className="card my-6">
          {t({
            de: "Diese Buchung ist storniert. Sie und ihre Gegenbuchung bleiben im Journal.",
            en: "This entry is reversed. It stays in the journal with its counter-entry.",
          })}
        </p>
      )}
      <EntryList home={`/companies/${companyId}`} entries={entries} isOwn />
    </JournalPage>
  );
}
