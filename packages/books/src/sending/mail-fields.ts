import { field } from "@prokura/core";
import { paragraphs } from "../terms/words";

const optional = true;
const standard = { de: "Leer gilt wieder der Standard.", en: "Empty it to go back to the standard one." };

/** What a person or the agent may set on any mail. What is not set follows the record. */
export const mailFields = {
  to: field.email({
    label: { de: "An", en: "To" },
    forModel: "Only if not the client's own address",
    optional,
  }),
  subject: field.text({ label: { de: "Betreff", en: "Subject" }, help: standard, optional }),
  text: paragraphs(
    {
      label: { de: "Text", en: "Text" },
      help: standard,
      forModel: "The whole email, with greeting. Only if the user wants other than the standard words",
      optional,
    },
    5000,
  ),
  byHand: field.yesNo({
    label: { de: "Selbst versenden, etwa per Post", en: "Send it yourself, such as by post" },
    optional,
  }),
};
