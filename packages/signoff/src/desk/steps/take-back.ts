import { caseStatus, field, holdBack, moveCase, plainForm, verbatim } from "@prokura/core";
import { withdrawLetters } from "@prokura/services";
import { tellFounder, topicOf } from "../tell-founder";
import type { Step } from "./step";

const form = plainForm({
  correction: field.text({
    optional: true,
    label: { de: "Berichtigung an den Gründer", en: "Correction for the founder" },
    help: {
      de: "Steht für ihn beim Stand des Falls und geht, wo es einen Mailserver gibt, auch als E-Mail hinaus.",
      en: "Shown to them with the case's status, and also emailed where there is a mail server.",
    },
    maxLength: 1000,
  }),
});

/** Takes back the latest milestone, or the closing of a case whose answers are still frozen. */
export const takeBack: Step = (situation) => {
  const { current, desk, stands, isBuiltOn, stored } = situation;
  const isEnded = current.state === "withdrawn" || current.state === "declined";
  const last = isEnded ? undefined : desk.milestones.find(({ id }) => id === current.milestone);
  if (!stands || isBuiltOn || !(isEnded || last)) return undefined;
  const status = caseStatus(desk, current);
  return {
    label: { de: `„${status.de}“ zurücknehmen`, en: `Take back “${status.en}”` },
    consequence: {
      de: "Der Fall steht wieder wie zuvor. Eine E-Mail, die noch wartet, bleibt hier; was schon gesendet ist, lässt sich nicht zurückholen.",
      en: "The case stands as it did before. An email that is still waiting stays here; one that has been sent cannot be recalled.",
    },
    form,
    async run(context, { staffId, values }) {
      const text = values.correction as string | undefined;
      const kept = desk.milestones.filter(({ id }) => id in current.passed && id !== last?.id);
      const moved = await moveCase(context, desk, current, {
        state: "open",
        milestone: kept.at(-1)?.id ?? null,
        passed: Object.fromEntries(kept.map(({ id }) => [id, current.passed[id] ?? {}])),
        message: text ?? null,
        event: { kind: "takenBack", staffId, detail: { milestone: last?.id, text } },
      });
      await desk.onProgress?.(context, current.passed, moved);
      if (last?.sends && stored.row.heldForStaff) await holdBack(context, current.submissionId);
      await withdrawLetters(context, { topic: topicOf(situation, last?.id ?? current.state) });
      if (!text) return;
      await tellFounder(context, situation, {
        about: `correction ${current.version}`,
        headline: { de: "Berichtigung", en: "Correction" },
        text: verbatim(text),
        page: desk.page,
      });
    },
  };
};
