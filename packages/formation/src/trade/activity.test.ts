import { describe, expect, it } from "vitest";
import { commonActivities } from "../law/common-activities";
import { checkActivity, suggestActivity } from "./activity";

const codes = (warnings) => warnings.map(({ code }) => code);
const first = (description) => suggestActivity(description, false).wordings[0];

describe("a suggested activity", () => {
  it.each([
    ["Onlineshop für Fahrradzubehör", "Handel mit Fahrradzubehör über das Internet"],
    ["I sell coffee and tea online", "Handel mit Kaffee und Tee über das Internet"],
    ["ich verkaufe Fahrräder", "Einzelhandel mit Fahrrädern"],
    ["Import von Spielzeug", "Import, Export und Großhandel mit Spielwaren"],
    ["handmade jewellery on Etsy", "Handel mit Schmuck über das Internet"],
    ["Ich repariere Uhren", "Reparatur von Uhren"],
    ["Onlinehandel mit gebrauchten Angelruten", "Handel mit gebrauchten Angelruten über das Internet"],
    ["Onlineshop für Surfbretter", "Handel mit Waren (Surfbretter) über das Internet"],
    ["Gartenpflege", "Garten- und Landschaftsbau sowie Pflege von Grünanlagen"],
  ])("words “%s” in German, naming the goods", (description, activity) => {
    expect(first(description)).toEqual({ activity });
  });

  it("puts what is named first in front, and offers the other way round too", () => {
    const { wordings } = suggestActivity("Catering und ein kleines Café", false);
    expect(wordings.map(({ activity }) => activity)).toEqual([
      expect.stringContaining("Catering"),
      expect.stringContaining("Cafés"),
    ]);
    expect(wordings[0].furtherActivities).toBe(wordings[1].activity);
  });

  it("puts what is stressed in front", () => {
    expect(first("Gebäudereinigung, aber hauptsächlich Gartenpflege").activity).toContain("Garten");
  });

  it.each(["Onlineshop", "Handel mit Waren aller Art", "Dienstleistungen", "dropshipping"])(
    "invents nothing for “%s”, and says that it is too vague",
    (description) => {
      const { wordings, warnings } = suggestActivity(description, false);
      expect([wordings, codes(warnings)]).toEqual([[], ["activityVague"]]);
    },
  );

  it("tells a person in a liberal profession that none is due, but not a company", () => {
    const description = "Ich arbeite als Übersetzerin";
    expect(codes(suggestActivity(description, false).warnings)).toEqual(["liberalProfession"]);
    expect(suggestActivity(description, true).warnings).toEqual([]);
  });

  it("tells a holding that it may be no trade", () => {
    expect(codes(suggestActivity("Holding für meine Beteiligungen", true).warnings)).toEqual([
      "onlyOwnAssets",
    ]);
  });
});

it("finds fault with no set phrase but those that leave the goods open", () => {
  const phrases = commonActivities.map(({ wording }) => wording);
  expect(phrases.filter((phrase) => checkActivity(phrase).length > 0)).toEqual(
    phrases.filter((phrase) => phrase.includes("Konsumgütern")),
  );
});
