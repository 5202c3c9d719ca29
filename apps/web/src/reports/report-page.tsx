import type { Text } from "@prokura/core";
import type { ReactNode } from "react";
import { personAt } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";
import { ReportPane, type TabbedKind } from "./report-pane";

export interface PageProps {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

export function reportPage(kind: TabbedKind, title: Text): (props: PageProps) => Promise<ReactNode> {
  return async function ReportPage({ params, searchParams }) {
    const [{ companyId }, query] = await Promise.all([params, searchParams]);
    return (
      <RoomPage companyId={companyId} room="taxes" title={title} isWide>
        <ReportPane person={await personAt(companyId)} kind={kind} query={query} />
      </RoomPage>
    );
  };
}
