import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";

/**
 * Opens the page of the room that a message has led to, once the reply is complete. Only for a message sent from
 * this very page, so that no other tab or device is moved. Returns the function to call before sending one.
 */
export function useFollowRoom(elsewhere: string | undefined, lastSeq: number): () => void {
  const router = useRouter();
  const [sentAt, setSentAt] = useState(Number.POSITIVE_INFINITY);
  const target = lastSeq > sentAt ? elsewhere : undefined;
  useEffect(() => {
    if (target) router.push(target);
  }, [target, router]);
  return () => setSentAt(lastSeq);
}
