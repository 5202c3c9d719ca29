import { type AnswersOf, section } from "@prokura/core";
import { tradeOfficeFields } from "../../registrations/offices";
import { basics } from "./basics";
import { business } from "./business";
import { updateBasics } from "./edits";
import { owners } from "./owners";
import { formerPremises, predecessor } from "./past";
import { permits } from "./permits";
import { headOffice, premises } from "./places";

const office = section({
  title: { de: "Gewerbeamt", en: "Trade office" },
  update: updateBasics,
  fields: tradeOfficeFields,
});

export const sections = {
  basics,
  predecessor,
  formerPremises,
  business,
  premises,
  headOffice,
  permits,
  owners,
  office,
};

export type Trade = AnswersOf<typeof sections>;
export type Owner = Trade["owners"][number];
/** An address with its contact details. */
export type Place = Trade["headOffice"];
