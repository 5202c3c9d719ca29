import { type Diagnosis, diagnose } from "@prokura/agent";
import type { Settings } from "@prokura/services";
import type { ElsterDiagnosis } from "@prokura/signoff";

const conclusions: Record<Diagnosis["verdict"], string> = {
  noKey: "ANTHROPIC_API_KEY is not set, so nothing was sent to a model. The chat runs in guided mode.",
  works: "Everything that these settings need held. How well the model works is for `npm run eval` to say.",
  unproven: "Nothing that these settings need was refused, but not all of it could be shown.",
  broken: "These settings cannot work as they are.",
};

const elsterConclusions: Record<ElsterDiagnosis["verdict"], string> = {
  notSet: "ERiC is not set up here, or not in the running server. Nothing is sent through ELSTER.",
  unreadable:
    "PROKURA_ERIC_LIBRARY or PROKURA_ERIC_CERTIFICATE cannot be read. Nothing is sent through ELSTER.",
  works: "Real sending through ELSTER is on, under your certificate. Your duties are in docs/elster.md.",
  broken:
    "A form whose test case failed is handed in as it is without ERiC. Mend the cause and run this again.",
};

export async function printDiagnosis(settings: Settings, { json }: { json: boolean }): Promise<void> {
  const diagnosis = await diagnose(settings);
  const elster = await diagnoseElster(settings);
  const words = [...inWords(diagnosis), "", ...elsterInWords(elster)];
  console.log(json ? JSON.stringify({ ...diagnosis, elster }) : words.join("\n"));
  const isElsterBroken = elster.verdict === "broken" || elster.verdict === "unreadable";
  if (diagnosis.verdict === "broken" || isElsterBroken) process.exitCode = 1;
}

/** Without ERiC, the database is left alone. */
async function diagnoseElster(settings: Settings): Promise<ElsterDiagnosis> {
  if (!settings.eric) return { verdict: "notSet", trials: [] };
  const { perform } = await import("./perform");
  return perform(settings, "tryElster", undefined);
}

function elsterInWords({ verdict, trials }: ElsterDiagnosis): string[] {
  const lines = trials.flatMap(({ form, ticket, problems }) => [
    `${form}: ${ticket ? `ELSTER took the test case, with the Transferticket ${ticket}.` : "real sending is off."}`,
    ...problems.map((problem) => `  ${problem}`),
  ]);
  return [...lines, elsterConclusions[verdict]];
}

function inWords({ verdict, model, scoping, wire, checks, cost }: Diagnosis): string[] {
  if (!cost) return [conclusions[verdict]];
  const indent = " ".repeat(9);
  const cents = (cost.microDollars / 10_000).toFixed(2);
  return [
    `${model}, with scoping ${scoping} in the ${wire} form`,
    "",
    ...checks.flatMap(({ verdict, claim, needed, detail, advice }) => [
      `${verdict.padEnd(indent.length)}${claim}${needed ? "" : " (not essential with these settings)"}`,
      indent + detail,
      ...(advice ? [`${indent}→ ${advice}`] : []),
    ]),
    "",
    `${cost.requests} requests were answered: ${cost.promptTokens} tokens in, ${cost.outputTokens} out, ${cents} US cents ${cost.byListPrice ? "at list prices" : "by a high estimate, for want of a list price"}.`,
    conclusions[verdict],
  ];
}
