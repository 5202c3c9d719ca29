import { defineAction, type FieldView, type Problem, Refusal, type Text } from "@prokura/core";
import { z } from "zod";
import { type Facts, type Founding, factsOf, isPassed, isVouchedFor, loadFounding } from "../columns";
import { sentences } from "../duties";
import { factFields, factNamesOf, factsForm, restoreMarks, tickStep } from "../marks";
import { pickStep, titleOf } from "../step-names";
import { type StepId, stepIds } from "../view";
import { outcomeOf, outcomeReport } from "./outcome";

type Given = Record<string, unknown>;

const { shape } = factsForm.input as z.ZodObject<Record<keyof Facts, z.ZodOptional>>;

export const markStep = defineAction({
  id: "roadmap.mark_step",
  label: { de: "Schritt abhaken", en: "Mark a step as done" },
  summary: {
    de: "Einen Schritt des Fahrplans als erledigt abhaken, auch mit Notardatum oder HRB-Eintrag",
    en: "Mark a roadmap step as done, with the notary date or register entry where needed",
  },
  instructions:
    "Only what the user says has happened. notary takes notarisedOn, register the other three: ask, never guess. Marking again corrects them.",
  collidesWith: {
    "roadmap.unmark_step": {
      de: "Ist der Schritt erledigt, oder soll der Haken wieder weg?",
      en: "Is the step done, or should its mark come off?",
    },
    "company.update": {
      de: "Die Eintragung im Fahrplan abhaken, oder nur die Einstellungen ändern?",
      en: "Mark the register entry on the roadmap, or only change the settings?",
    },
  },
  input: z.strictObject({ step: z.enum(stepIds), ...shape }),
  async form(context) {
    const founding = await loadFounding(context);
    return [pickStep(), ...stepIds.filter((step) => !isPassed(founding, step)).flatMap(fieldsOf)];
  },
  writes: true,
  risk: "low",
  confirmation: "execute",
  revert: restoreMarks,
  async run(context, { step, ...given }) {
    const facts = readFacts(await loadFounding(context), step, given);
    const after = await tickStep(context, step, facts);
    return outcomeOf(context, after, step, noteOn(after, step, facts));
  },
  report: outcomeReport,
});

/** Grouped under their step, so that guided mode asks for them only with it. */
function fieldsOf(step: StepId): FieldView[] {
  const names: string[] = factNamesOf(step);
  return factsForm
    .view({})
    .filter(({ path }) => names.includes(path))
    .map((one) => ({ ...one, group: { id: step, label: titleOf(step) } }));
}

/** What is left out or blank stays as it was recorded. Nothing is needed that staff have recorded. */
function readFacts(founding: Founding, step: StepId, given: Given): Facts {
  const names = factNamesOf(step);
  const read: Facts = factsForm.read(given);
  const problems = (Object.keys(factFields) as (keyof Facts)[]).flatMap((name): Problem[] => {
    const { de, en } = factFields[name].label;
    if (!names.includes(name)) {
      const message = {
        de: `„${de}“ gehört nicht zum Schritt „${titleOf(step).de}“. Lassen Sie das Feld leer.`,
        en: `“${en}” does not belong to the step “${titleOf(step).en}”. Leave it blank.`,
      };
      return read[name] ? [{ code: "otherStep", field: name, message }] : [];
    }
    const message = { de: `Geben Sie „${de}“ an.`, en: `Fill in “${en}”.` };
    const isKnown = read[name] ?? founding.marks[step]?.[name] ?? isPassed(founding, step);
    return isKnown ? [] : [{ code: "factNeeded", field: name, message }];
  });
  if (problems.length > 0) throw new Refusal(problems);
  return Object.fromEntries(Object.entries(read).filter(([, value]) => value !== undefined));
}

const withReminders: StepId[] = ["taxOffice", "tradeOffice"];

function noteOn(founding: Founding, step: StepId, given: Facts): Text {
  const facts = factsOf(founding);
  return sentences(
    {
      de: "Im Fahrplan abgehakt. Verschickt oder gemeldet wurde damit nichts.",
      en: "Marked as done on the roadmap. This sent and filed nothing.",
    },
    factsForm.compare(facts, { ...facts, ...given }).length > 0 && {
      de: "Unser Team hat dazu andere Angaben erfasst, und diese gelten weiter.",
      en: "Our team has recorded different details, and theirs still count.",
    },
    withReminders.includes(step) &&
      !isVouchedFor(founding, step) && {
        de: "Die Frist gilt hier als offen, bis Sie den Schritt selbst im Fahrplan bestätigen.",
        en: "Its deadline counts as open here until you confirm the step yourself on the roadmap.",
      },
  );
}
