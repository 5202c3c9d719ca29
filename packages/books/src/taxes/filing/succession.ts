import { isUnsent, type OpenPoint, type Text } from "@prokura/core";
import { periodKey } from "../../periods/period";
import { changesSince, type Kennzahlen } from "../vat/figures";
import type { PeriodReturns, SubmittedReturn } from "./returns";

/** How the figures of today follow on what was submitted for their period. */
export interface Succession {
  /** A return and its replacements share one. Each correction begins another, and so is a case of its own. */
  subject: string;
  isSubmitted: boolean;
  obstacles: OpenPoint[];
  warnings: Text[];
}

const obstacles = {
  outcomeUnknown: {
    de: "Ob die vorige Fassung beim Finanzamt angekommen ist, steht noch nicht fest. Klären Sie das zuerst auf ihrem Beleg.",
    en: "It is not yet known whether the previous version reached the tax office. Settle that on its receipt first.",
  },
  nothingToCorrect: {
    de: "Die Bücher stimmen wieder mit der abgegebenen Voranmeldung überein. Ziehen Sie die vorbereitete Berichtigung auf ihrem Beleg zurück.",
    en: "The books agree again with the return that was handed in. Withdraw the prepared correction on its receipt.",
  },
};

function replaces({ way }: SubmittedReturn): Text {
  return way === "desk"
    ? {
        de: "Diese Fassung ersetzt die, die noch bei unserem Team liegt. Fragen Sie dort vorher nach: Es gibt sie vielleicht gerade ab.",
        en: "This version replaces the one that our team still has. Ask them first: they may be filing it right now.",
      }
    : {
        de: "Diese Fassung ersetzt eine, deren Abgabe nicht festgehalten ist. Haben Sie jene schon in Mein ELSTER abgesendet, halten Sie das zuerst auf ihrem Beleg fest: Dann wird daraus eine berichtigte Anmeldung.",
        en: "This version replaces one that is not recorded as handed in. If you did send that one in Mein ELSTER, record it on its receipt first: this then becomes a corrected return.",
      };
}

export function successionOf(
  { period, submissions, current, filed }: PeriodReturns,
  kennzahlen: Kennzahlen,
): Succession {
  const agrees = (one?: SubmittedReturn): boolean =>
    one !== undefined && changesSince(one.kennzahlen, kennzahlen).length === 0;
  const isSubmitted = agrees(current);
  const corrected = submissions.filter((one) => one.state === "filed" && !(isSubmitted && one === current));
  const clear = {
    subject: `${periodKey(period)}/${corrected.length}`,
    isSubmitted,
    obstacles: [],
    warnings: [],
  };
  if (isSubmitted || !current || current === filed) return clear;

  const code = !isUnsent(current) ? "outcomeUnknown" : agrees(filed) ? "nothingToCorrect" : undefined;
  if (!code) return { ...clear, warnings: [replaces(current)] };
  return {
    ...clear,
    obstacles: [{ code, path: `/submissions/${current.submissionId}`, message: obstacles[code] }],
  };
}
