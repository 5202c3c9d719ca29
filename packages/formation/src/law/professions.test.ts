import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { assessProfession } from "./professions";

const cases = {
  liberal: [
    "Übersetzerin für Polnisch und Deutsch",
    "Uebersetzer",
    "Ich gebe Klavierunterricht",
    "I teach photography",
    "Fotografie-Kurse für Anfänger",
    "Praxis für Physiotherapie",
    "Rechtsanwältin für Immobilienrecht und Marketing",
    "Journalist writing about online shops",
    "Bauingenieur, Tragwerksplanung",
    "Beratender Betriebswirt",
    "Steuerberaterin",
    "I am a sculptor and sell my own artworks",
    "Hebamme",
    "Ich arbeite für Verlage als Übersetzerin",
    "Pressefotografin",
    "Ich schreibe historische Romane",
    "Architektin, keine Vermittlung von Immobilien",
  ],
  trade: [
    "Onlineshop für Künstlerbedarf",
    "I sell candles on Etsy",
    "Marketing für Zahnärzte",
    "Reinigung von Arztpraxen",
    "Friseurin",
    "Maler und Lackierer",
    "Versicherungsberater",
    "Taxiunternehmen",
    "Influencerin auf Instagram",
    "Electrician",
    "Apotheke",
    "Handel mit Design",
  ],
  borderline: [
    "Freelance software engineer",
    "Software-Architektin",
    "Softwareentwicklung für Arztpraxen",
    "Unternehmensberatung",
    "Marketingberatung",
    "Büro für Grafikdesign",
    "Life coach",
    "Wedding photographer",
    "Tattoo artist",
    "Maler",
    "Ingenieurin und Coach",
  ],
  mixed: [
    "Yogalehrerin und Verkauf von Yogamatten",
    "Translator, and I run an online shop",
    "Webdesign und Hosting",
    "Ich male Bilder und verkaufe auch Drucke",
    "Dolmetscher/Immobilienmakler",
  ],
  farming: ["Imkerei", "Organic farming"],
  unknown: ["", "Dienstleistungen aller Art", "I do a bit of everything", "Etwas für Ärzte", "🙂"],
};

describe("assessProfession", () => {
  for (const [leaning, descriptions] of Object.entries(cases)) {
    it.each(descriptions)(`finds "%s" ${leaning}`, (description) => {
      expect(assessProfession(description).leaning).toBe(leaning);
    });
  }

  it("gives a reason for each part of a mixed activity", () => {
    const { reasons } = assessProfession("Musikerin, Gitarrenunterricht und Handel mit Instrumenten");
    expect(reasons.map(({ code }) => code)).toEqual(["teaching", "art", "selling"]);
  });

  it("never leans without a reason", () => {
    const word = fc.constantFrom(...Object.values(cases).flat().join(" ").split(" "));
    fc.assert(
      fc.property(fc.array(fc.oneof(word, fc.string())), (words) => {
        const { leaning, reasons } = assessProfession(words.join(" "));
        expect(reasons.length === 0).toBe(leaning === "unknown");
      }),
      { seed: 18, numRuns: 200 },
    );
  });
});
