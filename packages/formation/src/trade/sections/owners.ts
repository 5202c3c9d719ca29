import { field, list, verbatim } from "@prokura/core";
import { fullName } from "../../incorporation/sections/person";
import { movesFreely } from "../../law/residence";
import { contact } from "./contact";
import { updateOwner } from "./edits";
import { issuedBy, issuedOn, possession } from "./permits";

const identifies = {
  de: "Wie im Ausweis. Damit stellt das Amt die Person eindeutig fest.",
  en: "As on the passport or identity card. The office identifies the person by it.",
};
const withTitle = { residenceTitle: "held" };

export const owners = list({
  title: { de: "Inhaber oder Geschäftsführer", en: "Owner or directors" },
  intro: {
    de: "Beim Einzelunternehmen Sie selbst. Bei einer Gesellschaft alle Geschäftsführer: Ab der zweiten Person gibt es je ein Beiblatt.",
    en: "For a sole trader, you. For a company, every director: each one after the first gets a supplementary sheet.",
  },
  noun: { de: "Person", en: "Person" },
  cues: ["inhaber", "inhaberin", "geschäftsführer", "geschäftsführerin", "owner", "director"],
  addLabel: { de: "Person hinzufügen", en: "Add a person" },
  maxItems: 20,
  name: (owner) => (fullName(owner) ? verbatim(fullName(owner)) : undefined),
  edit: { set: updateOwner },
  fields: {
    ...field.personName({ question: { de: "Wie lautet der volle Name?", en: "What is the full name?" } }),
    birthName: field.text({
      optional: true,
      label: { de: "Geburtsname", en: "Birth name" },
      help: { de: "Nur wenn er vom Nachnamen abweicht.", en: "Only if it differs from the surname." },
      maxLength: 100,
    }),
    gender: field.choice({
      label: { de: "Geschlecht", en: "Gender" },
      help: {
        de: "Das Formular verlangt es so, wie es in der Geburtsurkunde steht.",
        en: "The form asks for it as the birth certificate has it.",
      },
      forModel: "Never guess from a name",
      options: {
        female: { label: { de: "Weiblich", en: "Female" }, cues: ["frau", "w", "f"] },
        male: { label: { de: "Männlich", en: "Male" }, cues: ["mann", "m"] },
        diverse: { label: { de: "Divers", en: "Diverse" } },
        noEntry: { label: { de: "Ohne Angabe", en: "No entry" }, cues: ["keine angabe"] },
      },
    }),
    birthDate: field.pastDate({
      label: { de: "Geburtsdatum", en: "Birth date" },
      help: identifies,
      cues: ["geburtstag", "birthday", "date of birth"],
    }),
    birthPlace: field.text({
      label: { de: "Geburtsort", en: "Birthplace" },
      help: identifies,
      cues: ["place of birth"],
      maxLength: 100,
    }),
    birthCountry: field.country({ label: { de: "Geburtsland", en: "Birth country" }, help: identifies }),
    nationalities: field.countries({
      label: { de: "Staatsangehörigkeiten", en: "Nationalities" },
      help: {
        de: "Davon hängt ab, ob das Amt nach einem Aufenthaltstitel fragt.",
        en: "They decide whether the office asks for a residence title.",
      },
      cues: ["staatsangehörigkeit", "nationalität", "nationality", "citizenship"],
    }),
    residenceTitle: field.choice({
      when: { nationalities: (codes: string[]) => !movesFreely(codes) },
      label: { de: "Aufenthaltstitel", en: "Residence title" },
      question: { de: "Liegt ein Aufenthaltstitel vor?", en: "Do they hold a residence title?" },
      help: {
        de: "Wer von außerhalb der EU, des EWR und der Schweiz kommt, braucht ihn, um hier zu arbeiten. Wer im Ausland lebt und arbeitet, nicht.",
        en: "Someone from outside the EU, the EEA and Switzerland needs one to work here. Someone who lives and works abroad does not.",
      },
      forModel: "Only without EU, EEA or Swiss nationality",
      cues: ["visum", "visa", "residence permit"],
      options: {
        held: { ...possession.held, cues: ["ja", "yes"] },
        notYet: { ...possession.notYet, cues: ["nein", "no", "beantragt", "applied for"] },
        notNeeded: possession.notNeeded,
      },
    }),
    titleDate: issuedOn(withTitle, { de: "Datum des Aufenthaltstitels", en: "Title date" }),
    titleAuthority: issuedBy(withTitle, { de: "Ausländerbehörde", en: "Title authority" }),
    titleRestrictsWork: field.yesNo({
      when: withTitle,
      label: { de: "Auflage zur Erwerbstätigkeit", en: "Title restricts work" },
      question: {
        de: "Enthält der Titel eine Auflage oder Beschränkung zur Erwerbstätigkeit?",
        en: "Does the title carry a condition or restriction on work?",
      },
      help: {
        de: "Sie steht auf der Karte oder ihrem Zusatzblatt und kann die Selbstständigkeit ausschließen.",
        en: "It is on the card or its supplementary sheet, and may rule out self-employment.",
      },
    }),
    restriction: field.text({
      when: { titleRestrictsWork: true },
      label: { de: "Wortlaut der Auflage", en: "Restriction" },
      help: { de: "Wort für Wort, wie im Titel.", en: "Word for word, as in the title." },
      maxLength: 500,
    }),
    ...field.address({
      label: { de: "Wohnanschrift", en: "Home address" },
      question: { de: "Wie lautet die Wohnanschrift?", en: "What is the home address?" },
      help: {
        de: "Die Meldeadresse. Anders als die des Betriebs ist sie nicht allgemein zugänglich.",
        en: "Where the person is registered as living. Unlike the business address, it is not open to everyone.",
      },
      cues: ["privatadresse", "wohnung"],
    }),
    ...contact,
  },
});
