import { defineAction, type Text } from "@prokura/core";
import { z } from "zod";
import { type Columns, isDone, isHandedIn, isPassed, loadFounding } from "../columns";
import { sentences } from "../duties";
import { restoreMarks, untickStep } from "../marks";
import { pickStep } from "../step-names";
import { type StepId, stepIds } from "../view";
import { outcomeOf, outcomeReport } from "./outcome";

export const unmarkStep = defineAction({
  id: "roadmap.unmark_step",
  label: { de: "Haken entfernen", en: "Unmark a step" },
  summary: {
    de: "Den Haken an einem Schritt des Fahrplans wieder entfernen",
    en: "Take the done mark off a roadmap step",
  },
  collidesWith: {
    "history.undo": {
      de: "Den Haken an einem Schritt entfernen, oder eine andere Änderung zurücknehmen?",
      en: "Take the mark off a step, or undo some other change?",
    },
  },
  input: z.strictObject({ step: z.enum(stepIds) }),
  async form(context) {
    const founding = await loadFounding(context);
    return [pickStep(stepIds.filter((step) => isDone(founding, step)))];
  },
  writes: true,
  risk: "low",
  confirmation: "execute",
  revert: restoreMarks,
  async run(context, { step }) {
    const before = await loadFounding(context);
    return outcomeOf(context, await untickStep(context, before, step), step, noteOn(before, step));
  },
  report: outcomeReport,
});

function noteOn(before: Columns, step: StepId): Text {
  return sentences(
    before.marks[step]
      ? { de: "Ihr Haken ist entfernt.", en: "Your mark is removed." }
      : { de: "Sie hatten diesen Schritt nicht abgehakt.", en: "You had not marked this step." },
    isPassed(before, step) && {
      de: "Er bleibt erledigt, weil unser Team ihn bestätigt hat. Das kann nur das Team zurücknehmen.",
      en: "It stays done because our team has confirmed it. Only they can take that back.",
    },
    isHandedIn(before, step) && {
      de: "Er bleibt erledigt, weil die Abgabe festgehalten ist. Das lässt sich nur auf ihrem Beleg ändern.",
      en: "It stays done because the registration is recorded as handed in. That can be changed only on its receipt.",
    },
  );
}
