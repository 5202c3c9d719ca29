import { isDeepStrictEqual } from "node:util";
import type { Call } from "@prokura/core";
import type { Sql } from "@prokura/db";
import type { Chat } from "../chat";
import { lastButtons, lastExchanges, lastTrace, type Offered } from "./exchange";

/** The control in the last reply from which a call came. */
export interface Origin {
  isForm?: boolean;
  /** For a form: the turn that opened it, whose trace its call belongs to. */
  traceId?: string;
  button?: Offered;
  /** The message that the reply was to. */
  said?: string;
}

export async function originOf(tx: Sql, chat: Chat, call: Call): Promise<Origin> {
  const [last] = await lastExchanges(tx, chat);
  const button = (await lastButtons(tx, chat)).find(({ command }) => isDeepStrictEqual(command, call));
  if (!button && last?.form?.action === call.action)
    return { isForm: true, traceId: (await lastTrace(tx, chat))?.id };
  return { button, said: last?.said };
}
