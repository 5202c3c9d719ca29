import { directorsIds, directorsTurn, type Guide, hasEntities, theDeed } from "./guide";

export const taxOffice: Guide = () => ({
  summary: {
    de: "Reichen Sie den Fragebogen zur steuerlichen Erfassung über Mein ELSTER ein, und zeigen Sie die Gründung auch der Gemeinde an. Das Finanzamt vergibt dann die Steuernummer.",
    en: "File the tax registration questionnaire through Mein ELSTER, and notify the municipality of the founding too. The tax office then issues your Steuernummer.",
  },
  after: "notary",
  turn: directorsTurn,
  bring: [
    {
      de: "Einen ELSTER-Zugang. Beantragen Sie ihn gleich: Das kann zwei Wochen dauern",
      en: "An ELSTER login. Apply for it now: it can take two weeks",
    },
    theDeed,
    { de: "Die Eröffnungsbilanz und die IBAN", en: "The opening balance sheet and the IBAN" },
    {
      de: "Umsatz und Gewinn, geschätzt für dieses und das nächste Jahr",
      en: "Estimates of turnover and profit for this year and next",
    },
  ],
  trap: {
    de: "Warten Sie weder auf die HRB-Nummer noch auf Post vom Finanzamt. Die Frist läuft auch so, und ohne Steuernummer können Sie keine ordentliche Rechnung stellen.",
    en: "Do not wait for the HRB number or for a form in the post. The deadline runs regardless, and without a Steuernummer you cannot issue a proper invoice.",
  },
});

export const tradeOffice: Guide = ({ directors }) => ({
  summary: {
    de: "Melden Sie das Gewerbe bei der Gemeinde an, in der der Betrieb liegt. Vor der Eintragung geht das mit dem Zusatz „in Gründung“.",
    en: "Register the trade with the municipality where the business is. Before the register entry, add “in Gründung” to the name.",
  },
  after: "notary",
  turn: directorsTurn,
  bring: [
    directorsIds,
    {
      de: "Den Registerauszug, oder vor der Eintragung die Gründungsurkunde und die Zustimmung der Gründer",
      en: "The register extract or, before the entry, the deed and the founders' authority",
    },
    directors.length > 1 && {
      de: "Ein Beiblatt für jeden weiteren Geschäftsführer",
      en: "A supplementary sheet for each further director",
    },
    { de: "Die Erlaubnis, falls Ihre Tätigkeit eine braucht", en: "The licence, if your activity needs one" },
    { de: "Die Gebühr, je nach Ort etwa 20 bis 60 €", en: "The fee, about 20 to 60 € depending on the town" },
  ],
  trap: {
    de: "Die Anmeldung ersetzt weder eine Erlaubnis noch den Fragebogen fürs Finanzamt. Wer zu spät anmeldet, riskiert bis zu 1.000 € Bußgeld (§ 146 GewO).",
    en: "Registering replaces neither a licence nor the tax office's questionnaire. Registering late risks a fine of up to 1.000 € (§ 146 GewO).",
  },
});

export const transparencyRegister: Guide = (answers) => ({
  summary: {
    de: "Melden Sie die wirtschaftlich Berechtigten auf transparenzregister.de. Das Register berechnet 19,80 € im Jahr.",
    en: "Report the beneficial owners at transparenzregister.de. The register charges 19,80 € a year.",
  },
  after: "register",
  turn: directorsTurn,
  bring: [
    { de: "Registergericht und HRB-Nummer", en: "The register court and the HRB number" },
    {
      de: "Je Person: Name, Geburtsdatum, Wohnort, alle Staatsangehörigkeiten sowie Art und Umfang der Beteiligung",
      en: "For each person: name, date of birth, residence, all nationalities, and the kind and extent of their interest",
    },
    hasEntities(answers) && {
      de: "Wer die beteiligten Gesellschaften beherrscht",
      en: "Who controls the entities that hold shares",
    },
  ],
  trap: {
    de: "Der Eintrag im Handelsregister ersetzt diese Meldung nicht, auch nicht bei nur einem Gesellschafter. Fehlt sie, droht ein Bußgeld bis 100.000 €, bei Vorsatz bis 150.000 € (§ 56 GwG).",
    en: "The commercial register entry does not replace this report, even with a single shareholder. Leaving it out risks a fine of up to 100.000 €, or 150.000 € if intentional (§ 56 GwG).",
  },
});
