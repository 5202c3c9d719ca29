import { entryAccounts, entryHeadFields } from "@prokura/books";
import { localize } from "@prokura/core";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { EntryEditor } from "@/journal/entry-editor";
import { JournalPage, readerOf } from "@/journal/journal-page";
import { currentLocale } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { asMember } from "@/workspace/rooms";

const title = { de: "Neue Buchung", en: "New entry" };
const lead = {
  de: "Für alles ohne Rechnung und Bankumsatz: eine Rückstellung, eine Abgrenzung, eine Umbuchung oder eine private Auslage. Kosten stehen im Soll.",
  en: "For whatever has no invoice or bank transaction: a provision, an accrual, a reclassification or a cost paid privately. A cost is a debit.",
};

export const generateMetadata = titled(title);

export default async function NewEntryPage({
  params,
}: {
  params: Promise<{ companyId: string }>;
}): Promise<ReactNode> {
  const [{ companyId }, locale] = await Promise.all([params, currentLocale()]);
  const { reader, accounts } = await orNotFound(
    asMember(await personAt(companyId), async (context) => ({
      reader: readerOf(context),
      accounts: await entryAccounts(context),
    })),
  );
  if (!reader.isBookkeeper) notFound();
  return (
    <JournalPage {...{ companyId, reader }} tab="journal" title={title[locale]}>
      <p className="mt-2 max-w-2xl">{lead[locale]}</p>
      <EntryEditor {...localize({ accounts, fields: entryHeadFields() }, locale)} />
    </JournalPage>
  );
}
