import { usePathname, useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import { type Line, lastSeqOf } from "@/chat/join-events";
import { localPath } from "@/ui/post";
import { seat } from "./seat";

/**
 * Opens the record that a message has made, or else the room that it has led to, once the reply is complete. Only
 * for a message sent from this very page, so that no other tab or device is moved. Returns the function to call
 * before sending one.
 */
export function useFollowChat(lines: Line[], otherRoom: string | undefined, running: boolean): () => void {
  const router = useRouter();
  const here = usePathname();
  const [sentAt, setSentAt] = useState(Number.POSITIVE_INFINITY);
  const reply = running ? [] : lines.filter(({ seq, lastSeq = seq }) => lastSeq > sentAt);
  const made = reply
    .flatMap(({ event }) => (event.type === "report" && event.isNew && event.report.url) || [])
    .at(-1);
  const target = made ? localPath(made) : reply.length > 0 ? otherRoom : undefined;
  useEffect(() => {
    if (!target || target === here) return;
    seat.ledTo = made ? target : undefined;
    router.push(target);
  }, [target, made, here, router]);
  return () => setSentAt(lastSeqOf(lines));
}
