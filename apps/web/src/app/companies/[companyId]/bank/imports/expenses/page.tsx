import type { ReactNode } from "react";
import { Heading, toBank } from "@/bank/heading";
import { translator } from "@/server/locale";
import { titled } from "@/server/page";
import { statementsTitle, expenseListTitle as title } from "@/statements/words";
import { DropZone } from "@/uploads/drop-zone";
import { Uploads } from "@/uploads/uploads";
import { RoomPage } from "@/workspace/room-page";

export const generateMetadata = titled(title);

const steps = [
  {
    de: "Laden Sie Ihre Tabelle hoch, wie sie ist. Nötig sind Datum und Betrag; Titel, Summenzeilen und mehrere Blätter stören nicht.",
    en: "Upload your spreadsheet as it is. It needs a date and an amount; titles, totals and several sheets do no harm.",
  },
  {
    de: "Ordnen Sie Ihre Kategorien zu, jede einmal. Umsatzsteuer und betriebliche Anteile werden übernommen, wie sie dort stehen.",
    en: "Map your categories, each of them once. VAT and business shares are kept as they stand there.",
  },
  {
    de: "Sagen Sie, woher das Geld kam, und prüfen Sie die Vorschau. Was auch auf einem Kontoauszug steht, zählt nur einmal.",
    en: "Say where the money came from, and check the preview. What is on a statement too counts only once.",
  },
];

export default async function ExpenseListPage({
  params,
}: {
  params: Promise<{ companyId: string }>;
}): Promise<ReactNode> {
  const [{ companyId }, t] = await Promise.all([params, translator()]);
  return (
    <RoomPage companyId={companyId} room="bank" title={title}>
      <Heading
        back={{ href: `${toBank(companyId).href}/imports`, label: statementsTitle }}
        title={t(title)}
      />
      <ol className="mt-4 max-w-prose list-decimal space-y-2 pl-5">
        {steps.map((step) => (
          <li key={step.en}>{t(step)}</li>
        ))}
      </ol>
      <DropZone place="expenses" isPrimary className="mt-6" />
      <Uploads place="expenses" />
    </RoomPage>
  );
}
