import { type Field, field, type Text, typedText, verbatim } from "@prokura/core";

interface Community {
  code: string;
  label: Text;
  help?: Text;
  cues?: string[];
}

const named = (code: string, name: string): Community => ({ code, label: verbatim(name) });

/** With the keys of ELSTER's schema 202401. */
const communities = {
  none: {
    code: "11",
    label: { de: "Nicht kirchensteuerpflichtig", en: "Not liable to church tax" },
    help: {
      de: "Ohne Konfession, ausgetreten oder in einer Gemeinschaft, die keine Kirchensteuer erhebt, etwa einer muslimischen, orthodoxen oder freikirchlichen.",
      en: "No religion, formally left, or in a community that levies no church tax, such as a Muslim, Orthodox or free church one.",
    },
    cues: [
      "keine",
      "konfessionslos",
      "ausgetreten",
      "atheist",
      "no religion",
      "muslim",
      "muslimisch",
      "orthodox",
    ],
  },
  protestant: {
    code: "02",
    label: { de: "Evangelisch", en: "Protestant" },
    help: {
      de: "Mitglied einer evangelischen Landeskirche.",
      en: "A member of a regional Protestant church.",
    },
    cues: ["ev", "lutherisch", "lutheran", "evangelisch-lutherisch"],
  },
  romanCatholic: {
    code: "03",
    label: { de: "Römisch-katholisch", en: "Roman Catholic" },
    help: {
      de: "Auch wer im Ausland getauft und nie ausgetreten ist.",
      en: "Also if you were baptised abroad and never left.",
    },
    cues: ["rk", "katholisch", "catholic"],
  },
  oldCatholic: {
    code: "04",
    label: { de: "Altkatholisch", en: "Old Catholic" },
    help: { de: "Eine eigene, von Rom unabhängige Kirche.", en: "A church of its own, independent of Rome." },
  },
  reformed: { code: "05", label: { de: "Evangelisch-reformiert", en: "Reformed" } },
  frenchReformed: { code: "07", label: { de: "Französisch-reformiert", en: "French Reformed" } },
  reformedBueckeburg: named("20", "Evangelisch-reformierte Kirche Bückeburg"),
  reformedStadthagen: named("21", "Evangelisch-reformierte Kirche Stadthagen"),
  jewishBaden: named("25", "Israelitische Religionsgemeinschaft Baden"),
  jewishWuerttemberg: named("12", "Israelitische Religionsgemeinschaft Württemberg"),
  jewishBavaria: named("26", "Israelitische Kultusgemeinden Bayern"),
  jewishFrankfurt: named("18", "Jüdische Gemeinde Frankfurt"),
  jewishHesse: named("19", "Jüdische Gemeinden Hessen"),
  jewishHamburg: named("24", "Jüdische Gemeinde Hamburg"),
  jewishKoblenz: named("27", "Jüdische Kultusgemeinden Bad Kreuznach und Koblenz"),
  jewishSaarland: named("28", "Israelitisch (Saarland)"),
  jewishNrw: named("29", "Israelitisch (Nordrhein-Westfalen)"),
  freeBaden: named("13", "Freireligiöse Landesgemeinde Baden"),
  freePfalz: named("14", "Freireligiöse Landesgemeinde Pfalz"),
  freeMainz: named("15", "Freireligiöse Gemeinde Mainz"),
  freeAlzey: named("16", "Freie Religionsgemeinschaft Alzey"),
  freeOffenbach: named("17", "Freireligiöse Gemeinde Offenbach"),
  other: {
    code: "10",
    label: { de: "Sonstige", en: "Other" },
    help: {
      de: "Eine andere Gemeinschaft, die Kirchensteuer erhebt.",
      en: "Another community that levies church tax.",
    },
  },
} satisfies Record<string, Community>;

export type Religion = keyof typeof communities;
export const religions: Record<Religion, Community> = communities;

const forMembers = {
  de: "Nur für Mitglieder dieser Gemeinschaft.",
  en: "Only for members of this community.",
};

const options = Object.entries(religions).map(([value, { code, label, cues, help = forMembers }]) => [
  value,
  { label, cues, help: { de: `${help.de} Schlüssel ${code}.`, en: `${help.en} Code ${code}.` } },
]);

export function religion(question: Text): Field<Religion> {
  const choice = field.choice<Religion>({
    label: { de: "Religion", en: "Religion" },
    question,
    help: {
      de: "Gefragt ist nur, ob und für wen das Finanzamt Kirchensteuer erhebt.",
      en: "All this settles is whether the tax office collects church tax, and for whom.",
    },
    forModel: "For church tax. Ask; never assume",
    cues: ["konfession", "kirchensteuer", "church tax"],
    options: Object.fromEntries(options),
  });
  return {
    ...choice,
    // The values explain themselves, and their labels would treble what the model is sent.
    schema: { ...choice.schema, description: undefined },
    read(given, around) {
      const code = typedText(given).padStart(2, "0");
      const coded = Object.entries(religions).find(([, community]) => community.code === code);
      return choice.read(coded?.[0] ?? given, around);
    },
  };
}
