"use server";

import { mailsAtOnce, type Problem } from "@prokura/core";
import { recordByHand, submitMails } from "@prokura/signoff";
import { refresh } from "next/cache";
import { application } from "@/server/application";
import { personAt, uuidOrNotFound } from "@/server/page";
import type { Address } from "../address";

export interface SendState {
  /** Why a mail did not go, by its id. */
  refused: Record<string, Problem[]>;
  /** How many the last press named. */
  pressed?: number;
}

/** Each `mail` is an id and the hash of what the page showed for it. */
export async function pressSend(companyId: string, _: SendState, form: FormData): Promise<SendState> {
  const person = await personAt(companyId);
  const presses = form
    .getAll("mail")
    .slice(0, mailsAtOnce)
    .map((value) => {
      const [id = "", hash = ""] = String(value).split(" ");
      return { submissionId: uuidOrNotFound(id), hash };
    });
  const outcomes = await submitMails(application().platform, person, presses);
  refresh();
  const refused = outcomes.flatMap((one) =>
    one.outcome === "refused" ? [[one.submissionId, one.problems]] : [],
  );
  return { refused: Object.fromEntries(refused), pressed: presses.length };
}

export async function pressByHand({ companyId, submissionId }: Address, isSent: boolean): Promise<void> {
  const record = { submissionId: uuidOrNotFound(submissionId), isSent };
  await recordByHand(application().platform, await personAt(companyId), record);
  refresh();
}
