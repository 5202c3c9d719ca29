import { type Field, field, plainForm } from "@prokura/core";
import { languageNames, readLanguages } from "./languages";

const address = field.germanAddress({ label: { de: "Anschrift", en: "Address" } });

const typedLanguages = field.text({
  label: { de: "Sprachen", en: "Languages" },
  help: {
    de: "Namen oder Kürzel, etwa Englisch, pl. Deutsch gilt immer.",
    en: "Names or codes, such as English, pl. German always applies.",
  },
});

const languages: Field<string[]> = {
  label: typedLanguages.label,
  help: typedLanguages.help,
  control: "text",
  schema: typedLanguages.schema,
  optional: true,
  read: (given, around) => readLanguages(typedLanguages.read(given, around)),
  show: languageNames,
  edit: (codes) => codes.join(", "),
};

/** Staff type someone else's address, so the browser is not to offer their own. */
const autocomplete = "off";

export const notaryForm = plainForm({
  name: field.text({ label: { de: "Name", en: "Name" } }),
  email: field.email({
    label: { de: "E-Mail-Adresse", en: "Email address" },
    help: { de: "Hierhin gehen die Anfragen der Gründer.", en: "Founders' requests go here." },
  }),
  phone: field.phone({ label: { de: "Telefon", en: "Phone" }, optional: true }),
  street: { ...address.street, autocomplete, optional: true },
  postcode: { ...address.postcode, autocomplete },
  city: { ...address.city, autocomplete },
  languages,
  offersVideo: field.yesNo({
    label: { de: "Beurkundet per Video", en: "Notarises by video" },
    default: { value: false },
  }),
});
