import { bookkeepers } from "@prokura/books";
import { isIncorporated } from "@prokura/books/paper";
import { type Context, isEntitled } from "@prokura/core";
import type { ReactNode } from "react";
import { recordTitleId } from "@/invoice/looks";
import { LedgerTabs } from "@/ledger/tabs";
import { RoomPage } from "@/workspace/room-page";

export interface Reader {
  isCompany: boolean;
  isBookkeeper: boolean;
}

export function readerOf(context: Context): Reader {
  return {
    isCompany: isIncorporated(context.company),
    isBookkeeper: isEntitled({ roles: bookkeepers }, context),
  };
}

interface Props {
  companyId: string;
  reader: Reader;
  tab: "journal" | "payroll";
  title: string;
  /** Beside the title, for those who may write. */
  steps?: ReactNode;
  children: ReactNode;
}

/** The frame of the journal's pages and the payroll's. */
export function JournalPage({ companyId, reader, tab, title, steps, children }: Props): ReactNode {
  return (
    <RoomPage companyId={companyId} room="ledger" title={title} isWide>
      <LedgerTabs companyId={companyId} current={tab} isIncorporated={reader.isCompany} />
      <div className="mt-6 flex flex-wrap items-center gap-2">
        <h2 id={recordTitleId} tabIndex={-1} className="title mr-auto scroll-mt-16 pr-2">
          {title}
        </h2>
        {reader.isBookkeeper && steps}
      </div>
      {children}
    </RoomPage>
  );
}
