import {
  type Action,
  type Context,
  defineAction,
  field,
  type Panel,
  plainForm,
  type Wording,
} from "@prokura/core";
import type { OfficeKind } from "@prokura/db";
import { loadKnown } from "../known";
import { officeFieldNames, officeRemarks, officeReport } from "./office-report";
import { type Place, searchOffices } from "./search-offices";

const searchForm = plainForm({
  query: field.text({
    label: { de: "Name, Ort oder Postleitzahl", en: "Name, town or postcode" },
    forModel: "Default: the business address",
    optional: true,
  }),
});

async function placeAsked(context: Context, query: string | undefined): Promise<Place> {
  if (!query) return loadKnown(context, "");
  const postcode = /\b\d{5}\b/.exec(query)?.[0];
  return { postcode, city: query.replace(postcode ?? "", "") };
}

/** `sectionKey` names the section that holds this kind of office's fields. */
export function findOfficeAction(wording: Wording, kind: OfficeKind, sectionKey: string): Action {
  return defineAction({
    instructions: "The list has no districts: never call an office the responsible one. The user chooses.",
    ...wording,
    input: searchForm.input,
    form: async () => searchForm.view({}),
    writes: false,
    async run(context, given) {
      const place = await placeAsked(context, searchForm.read(given).query);
      const found = await searchOffices(context, kind, place);
      return { ...found, remarks: officeRemarks(kind, found) };
    },
    report: (found) => officeReport(kind, sectionKey, found),
  });
}

/** Offers the offices near a place until one is entered. */
export function officesPanel<Answers>(
  kind: OfficeKind,
  sectionKey: string,
  placeOf: (answers: Answers) => Place,
): Panel<Answers> {
  return {
    at: sectionKey,
    async report(context, { answers }) {
      const entered = (answers as Record<string, Record<string, unknown> | undefined>)[sectionKey];
      const needed = officeFieldNames[kind][kind === "taxOffice" ? "number" : "name"];
      const place = placeOf(answers);
      if (entered?.[needed] || !(place.postcode || place.city)) return undefined;
      const found = await searchOffices(context, kind, place);
      return found.hasList ? officeReport(kind, sectionKey, found) : undefined;
    },
  };
}
