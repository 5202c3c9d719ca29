import { type Button, defineAction, field, plainForm, refuse } from "@prokura/core";
import { licenceFlags } from "../law/licence-flags";
import { assessProfession, taxOfficeDecides } from "../law/professions";
import { freelancerTaxFlow } from "./flow";

const form = plainForm({
  description: field.text({
    label: { de: "Ihre Tätigkeit", en: "Your work" },
    forModel: "In the user's words. Default: the saved activity",
    optional: true,
    maxLength: 2000,
  }),
});

/** Both, whatever the leaning: the choice is the founder's. */
const choices: Button[] = [
  {
    label: { de: "Als freien Beruf anmelden", en: "Register a liberal profession" },
    command: { answers: { "work.legalForm": "freelancer" } },
  },
  {
    label: { de: "Als Gewerbe anmelden", en: "Register a trade" },
    command: { answers: { "work.legalForm": "soleTrader" } },
  },
];

export const checkProfession = defineAction({
  id: "freelancer_tax.check_profession",
  label: { de: "Freier Beruf oder Gewerbe?", en: "Liberal profession or trade?" },
  summary: {
    de: "Einschätzen, ob eine Tätigkeit freiberuflich oder gewerblich ist",
    en: "Assess whether an activity is a liberal profession or a trade",
  },
  instructions: "Saves nothing. Pass on the reasons; the user chooses, and the tax office decides.",
  input: form.input,
  form: async (context) =>
    form.view({ description: (await freelancerTaxFlow.load(context)).answers.work.activity }),
  writes: false,
  async run(context, given) {
    const { answers, record } = await freelancerTaxFlow.load(context);
    const description = form.read(given).description ?? answers.work.activity;
    if (!description) {
      refuse("nothingToAssess", {
        de: "Beschreiben Sie zuerst in eigenen Worten, womit Sie Geld verdienen werden.",
        en: "First describe in your own words how you will earn your money.",
      });
    }
    return {
      ...assessProfession(description),
      licences: licenceFlags(description),
      caveat: taxOfficeDecides,
      isChoiceOpen: record?.stage === "draft" && !answers.work.legalForm,
    };
  },
  report: ({ conclusion, reasons, licences, caveat, isChoiceOpen }) => ({
    title: { de: "Freier Beruf oder Gewerbe?", en: "Liberal profession or trade?" },
    remarks: [conclusion, ...[...reasons, ...licences].map(({ message }) => message), caveat],
    buttons: isChoiceOpen ? choices : [],
  }),
});
