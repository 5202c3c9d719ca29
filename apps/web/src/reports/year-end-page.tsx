import type { ReactNode } from "react";
import { personAt } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";
import type { PageProps } from "./report-page";
import { YearEndPane } from "./year-end-pane";

export const yearEndTitle = { de: "Jahresende", en: "Year end" };

/** Without a `kind`, the report that suits the legal form. */
export function yearEndPage(kind?: "trial"): (props: PageProps) => Promise<ReactNode> {
  return async function YearEndPage({ params, searchParams }) {
    const [{ companyId }, query] = await Promise.all([params, searchParams]);
    return (
      <RoomPage companyId={companyId} room="taxes" title={yearEndTitle} isWide>
        <YearEndPane person={await personAt(companyId)} kind={kind} query={query} />
      </RoomPage>
    );
  };
}
