import {
  defineSubmission,
  type Handover,
  noInput,
  openPoints,
  refuseAsNotStarted,
  type Submission,
  summarize,
  verbatim,
} from "@prokura/core";
import { destinations } from "./destinations";
import type { Registration } from "./registration";
import { sheetDocument } from "./sheet-document";

/** The submission of a flow that ends at an office. Its kind is the flow's id. */
export function defineRegistration<Answers>(
  registration: Registration<Answers>,
): Submission<object, Answers> {
  const { flow, title, link, goesTo, nextSteps, documents = [] } = registration;
  const { office, limits, retention } = destinations[goesTo];

  function handoverOf(answers: Answers): Handover {
    const named = registration.office(answers);
    return {
      office: named ? verbatim(named) : office,
      sheet: registration.sheet(answers),
      enclosures: registration.enclosures(answers),
      limits,
    };
  }

  return defineSubmission<object, Answers>({
    kind: flow.declaration.id,
    title,
    link,
    goesTo,
    input: noInput,
    asksPassword: true,
    retention,
    documents: [sheetDocument(registration), ...documents],
    words: { nextSteps },
    onSubmit: flow.freeze,

    async snapshot(context) {
      const evaluation = await flow.load(context);
      const { record, answers, notes } = evaluation;
      if (!record) refuseAsNotStarted();
      const closed = record.stage === "submitted";
      const missing = closed ? [] : openPoints(evaluation);
      const name = registration.name(answers);
      return {
        subject: record.id,
        closed,
        title: name ? verbatim(name) : title,
        handover: closed || missing.length > 0 ? undefined : handoverOf(answers),
        sections: summarize(evaluation),
        reports: registration.reports?.(answers) ?? [],
        warnings: notes.filter((note) => note.level === "warns").map((note) => note.message),
        missing,
        data: answers,
      };
    },
  });
}
