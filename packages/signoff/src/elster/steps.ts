import { isUnsent, updateFiling } from "@prokura/core";
import type { FilingStep } from "../filing/steps";
import { queueForElster } from "./send";

const mostAttempts = 5;

export const recordNotArrived: FilingStep = ({ filing }) => {
  if (filing.state !== "uncertain") return undefined;
  return {
    label: { de: "Festhalten, dass nichts angekommen ist", en: "Record that it did not arrive" },
    consequence: {
      de: "Nur, wenn das Finanzamt Ihnen das bestätigt hat. Danach können Sie erneut senden oder selbst abgeben. Sind die Angaben doch angekommen, hat das Amt sie dann zweimal.",
      en: "Only if the tax office has told you so. You can then send it again or hand it in yourself. If it did arrive, the office will then have it twice.",
    },
    run: (context) => updateFiling(context, filing.submissionId, { state: "rejected", cause: "notArrived" }),
  };
};

export const sendAgain: FilingStep = ({ filing }) => {
  const isHopeless = filing.cause === "rules" || filing.cause === "schema" || filing.attempts >= mostAttempts;
  if (filing.way !== "elster" || !isUnsent(filing) || isHopeless) return undefined;
  return {
    label: { de: "Erneut über ELSTER senden", en: "Send through ELSTER again" },
    consequence: {
      de: "Dieselben Angaben gehen an das Finanzamt. Tun Sie das nicht, wenn Sie sie inzwischen selbst abgegeben haben.",
      en: "The same answers go to the tax office. Do not do this if you have since handed them in yourself.",
    },
    run: (context) => queueForElster(context, filing.submissionId),
  };
};
