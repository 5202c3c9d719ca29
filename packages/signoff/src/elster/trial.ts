import { dayOf } from "@prokura/core";
import { elsterTrials } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { mappingOf } from "./check";
import { documentOf } from "./document";
import { installedChannel, isPinRefused, switchOff } from "./switch";
import { causeWords } from "./words";

export interface ElsterTrial {
  form: string;
  /** Set where ELSTER took the test case, which switches real sending of the form on. */
  ticket?: string;
  problems: string[];
}

export interface ElsterDiagnosis {
  verdict: "notSet" | "unreadable" | "works" | "broken";
  trials: ElsterTrial[];
}

/** Sends an invented case of each form with a Testmerker. What it finds replaces what earlier trials found. */
export async function tryElster(platform: Platform): Promise<ElsterDiagnosis> {
  const channel = await installedChannel(platform);
  if (!channel) return { verdict: platform.eric ? "unreadable" : "notSet", trials: [] };
  const sending = { herstellerId: channel.herstellerId, today: dayOf(new Date()) };
  const forms = [...platform.catalog.submissions.values()]
    .flatMap(({ submission }) => mappingOf(submission) ?? [])
    .flatMap((mapping) => mapping.testCases(sending.today).map((answers) => mapping.fill(answers, sending)));
  const trials: ElsterTrial[] = [];
  let isLockedOut = false;

  for (const form of forms) {
    const document = documentOf(form, { ...channel, isTest: true });
    const trial: ElsterTrial = { form: document.dataVersion, problems: [] };
    trials.push(trial);
    const answer = isLockedOut ? undefined : await channel.eric.send(document);
    if (!answer) trial.problems.push("Not tried, so as not to lock the certificate.");
    else if (answer.outcome === "sent") trial.ticket = answer.ticket;
    else {
      const errors = answer.errors.map(({ field, message }) => [field, message].filter(Boolean).join(": "));
      trial.problems.push(
        causeWords(answer.cause).en,
        ...errors,
        ...answer.detail.split("\n").filter(Boolean),
      );
      isLockedOut = isPinRefused(answer.cause);
    }
  }

  const { identity } = channel;
  const taken = trials.flatMap(({ form, ticket }) => (ticket ? { dataVersion: form, identity, ticket } : []));
  await platform.db.unsafeOwner.transaction(async (tx) => {
    await switchOff(tx);
    if (taken.length > 0 && !isLockedOut) await tx.insert(elsterTrials).values(taken);
  });
  return { verdict: taken.length === trials.length ? "works" : "broken", trials };
}
