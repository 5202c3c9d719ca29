import { countryName, eachLocale, formatDay, listOf, type Report, type Text, verbatim } from "@prokura/core";
import { expectedOwnershipLaw } from "../../law/beneficial-owners-outlook";
import type { Owners, ReportedOwner } from "./finding";

const outcomes: Record<Owners["outcome"], Text> = {
  found: {
    de: "Zu melden ist, wer mehr als 25 % hält. Wem mehr als die Hälfte einer beteiligten Gesellschaft gehört, dem zählt ihr ganzer Anteil (§ 3 Abs. 2 GwG).",
    en: "Report whoever holds more than 25%. Someone who owns more than half of an entity is credited with its whole stake (§ 3 (2) GwG).",
  },
  incomplete: {
    de: "Melden Sie noch nichts: Es können Personen hinzukommen, und Anteile können steigen.",
    en: "Do not report yet: people may be added, and stakes may rise.",
  },
  noneExists: {
    de: "Niemand hält mehr als 25 %. Melden Sie deshalb die Geschäftsführung und geben Sie an, dass keine natürliche Person die Voraussetzungen erfüllt (§ 19 Abs. 3 GwG).",
    en: "Nobody holds more than 25%. So report the directors, and state that no natural person qualifies (§ 19 (3) GwG).",
  },
  noneIdentified: {
    de: "Melden Sie die Geschäftsführung und geben Sie an, dass sich trotz umfassender Prüfung niemand ermitteln ließ (§ 19 Abs. 3 GwG). Bewahren Sie Ihre Nachfragen auf.",
    en: "Report the directors, and state that nobody could be identified despite thorough checks (§ 19 (3) GwG). Keep a record of your enquiries.",
  },
};

const hidden = {
  de: "Hinter dem Anteil, der sich nicht ermitteln ließ, kann eine weitere Person stehen. Bewahren Sie Ihre Nachfragen auf.",
  en: "Someone else may stand behind the stake that could not be traced. Keep a record of your enquiries.",
};

const capitalOnly = {
  de: "Gerechnet ist nach Kapital. Stimmrechte oder Kontrolle durch Vereinbarung können davon abweichen, etwa bei Stimmbindung, Treuhand, Vetorecht oder als Komplementär. Dann sind auch diese Personen zu melden.",
  en: "This goes by capital. Votes or control by agreement can differ from it, as with a voting pool, a trust, a veto or a general partner. Those people have to be reported too.",
};

function outlook(names: string[]): Text {
  const [{ de, en }, from] = [listOf(names), formatDay(expectedOwnershipLaw.from)];
  return {
    de: `Ab dem ${from} sollen nach EU-Recht schon 25 % genügen und Anteile über Holdings durchgerechnet werden. Zu melden wäre dann auch: ${de}. Diese Regel ist nicht geprüft und oben nicht angewandt; fragen Sie beim Register nach.`,
    en: `From ${from}, EU law is expected to make 25% enough and to multiply stakes through holdings. That would add ${en}. This rule is not verified and not applied above; check with the register.`,
  };
}

function detailOf({ birthDate, city, country, nationalities, interest }: ReportedOwner): Text {
  const born = { de: "geboren am", en: "born" };
  const lives = { de: "wohnhaft in", en: "lives in" };
  const national = { de: "Staatsangehörigkeit:", en: "nationality:" };
  return eachLocale((locale) =>
    [
      interest[locale],
      birthDate && `${born[locale]} ${formatDay(birthDate)}`,
      city && `${lives[locale]} ${city}${country ? `, ${countryName(country)[locale]}` : ""}`,
      nationalities && `${national[locale]} ${listOf(nationalities.map(countryName))[locale]}`,
    ]
      .filter(Boolean)
      .join(" · "),
  );
}

export function reportOwners({ outcome, owners, missing, mayHideOwner, expectedAdditions }: Owners): Report {
  const rows = owners.map((owner) => ({
    label: verbatim(owner.name),
    detail: detailOf(owner),
    value: verbatim(owner.extent ?? ""),
  }));
  return {
    title:
      outcome === "incomplete"
        ? { de: "Wirtschaftlich Berechtigte: noch unvollständig", en: "Beneficial owners: still incomplete" }
        : { de: "Wirtschaftlich Berechtigte", en: "Beneficial owners" },
    ...(rows.length > 0 && { rows }),
    remarks: [
      ...missing,
      outcomes[outcome],
      ...(mayHideOwner && outcome === "found" ? [hidden] : []),
      capitalOnly,
      ...(expectedAdditions.length > 0 ? [outlook(expectedAdditions)] : []),
    ],
  };
}
