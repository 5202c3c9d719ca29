import type { Text } from "@prokura/core";
import { useRouter } from "next/navigation";
import { localPath, type Reply } from "@/ui/post";
import { useAction } from "@/workspace/use-action";

/** An action as a record's page offers it. */
export interface Call {
  action: string;
  input: Record<string, unknown>;
  /** The fields to ask for, where that is not all that `input` leaves open. */
  asks?: string[];
  /** What its fields hold at first. */
  startsWith?: Record<string, string>;
  /** The fields that this call cannot do without, although the action can. */
  needs?: string[];
  /** It has a card, which is shown first. */
  isGated?: boolean;
  /** Afterwards, the address in its result is opened. */
  opens?: true;
}

export interface Step extends Call {
  label: Text;
  /** Without one it is a quiet link. */
  rank?: "primary" | "usual";
}

export function useCall(): (call: Call, seen?: number) => Promise<Reply<object>> {
  const run = useAction();
  const router = useRouter();
  return async ({ action, input, opens }, seen) => {
    const reply: Reply<{ data: { url?: string } }> = await run(action, input, seen);
    const next = opens && reply.data?.url;
    if (next) router.push(localPath(next));
    return reply;
  };
}
