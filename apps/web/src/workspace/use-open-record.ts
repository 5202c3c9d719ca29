import { createContext, use, useEffect } from "react";
import type { WorkspaceProps } from "./use-conversation";

export type OpenRecord = Pick<WorkspaceProps, "openId" | "openTitle">;

export const OpenRecordContext = createContext<(record?: OpenRecord) => void>(() => {});

/** For a pane that moves from record to record on one page: "it" in the chat means this one. */
export function useOpenRecord(openId?: string, openTitle?: string): void {
  const open = use(OpenRecordContext);
  useEffect(() => {
    open({ openId, openTitle });
    return () => open(undefined);
  }, [open, openId, openTitle]);
}
