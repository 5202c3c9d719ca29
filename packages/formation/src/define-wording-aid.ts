import {
  type Action,
  type Button,
  defineAction,
  type Flow,
  field,
  plainForm,
  refuse,
  type Text,
  typedText,
  type Wording,
} from "@prokura/core";
import { z } from "zod";

interface Suggestion<Offer> {
  wordings: Offer[];
  warnings?: { message: Text }[];
  flags: { message: Text }[];
  notChecked: Text[];
}

interface Declaration<Answers, Offer> {
  wording: Wording;
  flow: Flow<Answers>;
  /** What is being worded. */
  subject: Text;
  saved(answers: Answers): string | undefined;
  suggest(description: string, answers: Answers): Suggestion<Offer>;
  /** The heading above the offers. */
  title: Text;
  button(offer: Offer): Button;
}

const maxLength = 2000;

/** A read that turns a founder's own description of the business into an office's German. */
export function defineWordingAid<Answers, Offer>(declaration: Declaration<Answers, Offer>): Action {
  const { wording, flow, subject, saved, suggest, title, button } = declaration;
  const form = plainForm({ description: field.text({ label: subject, optional: true, maxLength }) });
  return defineAction({
    ...wording,
    instructions:
      "Saves nothing. If no wording fits, draft one in German yourself and let the user approve it.",
    input: z.strictObject({
      description: z
        .string()
        .max(maxLength)
        .optional()
        .describe(`Default: the saved ${subject.en.toLowerCase()}`),
    }),
    form: async (context) => form.view({ description: saved((await flow.load(context)).answers) }),
    writes: false,
    async run(context, { description }) {
      const { answers } = await flow.load(context);
      const described = description ?? saved(answers);
      if (!described) {
        refuse("nothingToWord", {
          de: "Beschreiben Sie zuerst in eigenen Worten, was das Unternehmen tun wird.",
          en: "First describe in your own words what the company will do.",
        });
      }
      return suggest(typedText(described), answers);
    },
    report: ({ wordings, warnings = [], flags, notChecked }) => ({
      title:
        wordings.length > 0
          ? title
          : { de: "Dafür haben wir keine Vorlage", en: "We have no wording for this" },
      buttons: wordings.map(button),
      remarks: [
        ...[...warnings, ...flags].map(({ message }) => message),
        ...notChecked.map(({ de, en }) => ({ de: `Nicht geprüft: ${de}`, en: `Not checked: ${en}` })),
      ],
    }),
  });
}
