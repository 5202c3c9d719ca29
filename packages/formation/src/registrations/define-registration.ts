import { proofForms } from "@prokura/accounts/filing";
import {
  defineSubmission,
  type Handover,
  type Note,
  noInput,
  openPoints,
  type Report,
  refuseAsNotStarted,
  type Submission,
  summarize,
  verbatim,
} from "@prokura/core";
import { registrationDesk } from "./desk";
import { destinations } from "./destinations";
import type { Registration } from "./registration";
import { sheetDocument } from "./sheet-document";
import { taxNumberForm } from "./tax-number-form";

/** The submission of a flow that ends at an office. Its kind is the flow's id. */
export function defineRegistration<Answers>(
  registration: Registration<Answers>,
): Submission<object, Answers> {
  const { flow, title, link, goesTo, nextSteps, documents } = registration;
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
    elster: registration.elster,
    input: noInput,
    asksPassword: true,
    retention,
    documents: documents ?? [sheetDocument(registration)],
    words: { nextSteps },
    desk: registrationDesk(flow.declaration.id, goesTo),
    proofForm: proofForms[goesTo],
    taxNumberForm: goesTo === "taxOffice" ? taxNumberForm : undefined,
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
        reports: withConsequences(registration.reports?.(answers) ?? [], notes),
        warnings: notes.filter((note) => note.level === "warns").map((note) => note.message),
        missing,
        data: answers,
      };
    },
  });
}

/** Adds what the notes say and no report does. */
function withConsequences(reports: Report[], notes: Note[]): Report[] {
  const said = new Set(reports.flatMap(({ remarks = [] }) => remarks.map(({ de }) => de)));
  const informing = notes.filter(({ level, message }) => level === "informs" && !said.has(message.de));
  const remarks = [...new Map(informing.map(({ message }) => [message.de, message])).values()];
  const title = { de: "Was aus Ihren Angaben folgt", en: "What follows from your answers" };
  return remarks.length > 0 ? [...reports, { title, remarks }] : reports;
}
