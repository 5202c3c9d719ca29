import { isUnsent, type OpenPoint, type Text } from "@prokura/core";
import { periodKey, periodName } from "../../periods/period";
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

const obstacle = (code: string, message: Text): OpenPoint => ({ code, path: "filing", message });

const outcomeUnknown = obstacle("outcomeUnknown", {
  de: "Ob die vorige Fassung beim Finanzamt angekommen ist, steht noch nicht fest. Klären Sie das zuerst auf ihrem Beleg.",
  en: "It is not yet known whether the previous version reached the tax office. Settle that on its receipt first.",
});

const nothingToCorrect = obstacle("nothingToCorrect", {
  de: "Die Bücher stimmen wieder mit der abgegebenen Voranmeldung überein. Ziehen Sie die vorbereitete Berichtigung auf ihrem Beleg zurück.",
  en: "The books agree again with the return that was handed in. Withdraw the prepared correction on its receipt.",
});

function overlap({ period }: PeriodReturns): OpenPoint {
  const { de, en } = periodName(period);
  return obstacle("overlapsReturn", {
    de: `Für ${de} gibt es schon eine Voranmeldung. Mit dieser würden Umsätze doppelt gemeldet. Prüfen Sie in den Steuereinstellungen, wie oft Sie abgeben.`,
    en: `There is a return for ${en} already, so this one would report sales twice. Check in the tax settings how often you file.`,
  });
}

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

/** `others` are the returns of other periods that touch this one. */
export function successionOf(
  { period, submissions, current, filed }: PeriodReturns,
  others: readonly PeriodReturns[],
  kennzahlen: Kennzahlen,
): Succession {
  const agrees = (one?: SubmittedReturn): boolean =>
    one !== undefined && changesSince(one.kennzahlen, kennzahlen).length === 0;
  const isSubmitted = agrees(current);
  const corrections = submissions.filter((one) => one.state === "filed" && !(isSubmitted && one === current));
  const subject = `${periodKey(period)}/${corrections.length}`;
  if (isSubmitted) return { subject, isSubmitted, obstacles: [], warnings: [] };

  const pending = current === filed ? undefined : current;
  const obstacles = others.filter((other) => other.current).map(overlap);
  if (pending && !isUnsent(pending)) obstacles.push(outcomeUnknown);
  else if (agrees(filed)) obstacles.push(nothingToCorrect);
  return {
    subject,
    isSubmitted,
    obstacles,
    warnings: pending && obstacles.length === 0 ? [replaces(pending)] : [],
  };
}
