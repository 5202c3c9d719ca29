import { openingTitle, readMove } from "@prokura/books";
import { isIncorporated } from "@prokura/books/paper";
import type { ReactNode } from "react";
import { LedgerTabs } from "@/ledger/tabs";
import { Checklist } from "@/opening/checklist";
import { translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

export const generateMetadata = titled(openingTitle);

const intro = {
  de: "Für ein Unternehmen, das bisher woanders gebucht hat. Sagen Sie, wo Sie am Startdatum standen. Ältere Belege können Sie jederzeit nachholen: Nichts zählt doppelt.",
  en: "For a business that has kept its books elsewhere. Say where you stood on the start date. You can bring in older documents at any time: nothing counts twice.",
};

export default async function OpeningPage({
  params,
}: {
  params: Promise<{ companyId: string }>;
}): Promise<ReactNode> {
  const [{ companyId }, t] = await Promise.all([params, translator()]);
  const { steps, isCompany } = await orNotFound(
    asMember(await personAt(companyId), async (context) => ({
      steps: (await readMove(context)).steps,
      isCompany: isIncorporated(context.company),
    })),
  );
  return (
    <RoomPage companyId={companyId} room="ledger" title={openingTitle} isWide>
      <LedgerTabs companyId={companyId} current="opening" isIncorporated={isCompany} />
      <div className="max-w-2xl">
        <h2 className="title mt-6">{t(openingTitle)}</h2>
        <p className="mt-2 text-muted">{t(intro)}</p>
        <Checklist companyId={companyId} steps={steps} />
      </div>
    </RoomPage>
  );
}
