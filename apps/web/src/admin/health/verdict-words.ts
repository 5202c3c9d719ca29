import type { Judgement, Verdict } from "@prokura/agent";
import type { Text } from "@prokura/core";

interface Words {
  short: Text;
  headline: Text;
  tone: "text-bad" | "text-warn" | "text-good" | "text-muted";
  /** What more there is to say, beyond what router and agent each did. */
  remark?: Text;
}

export const verdictWords: Record<Verdict, Words> = {
  wrongAction: {
    short: { de: "Falsche Aktion", en: "Wrong action" },
    headline: { de: "Der Router hat die falsche Aktion gewählt", en: "The router picked the wrong action" },
    tone: "text-bad",
  },
  wrongFields: {
    short: { de: "Falsche Felder", en: "Wrong fields" },
    headline: { de: "Der Agent hat Felder falsch ausgefüllt", en: "The agent filled the wrong fields" },
    tone: "text-bad",
    remark: {
      de: "Der falsche Wert kann auch schon in der Nachricht gestanden haben.",
      en: "The wrong value may also have been in the message itself.",
    },
  },
  wrongBoth: {
    short: { de: "Aktion und Felder falsch", en: "Wrong action and fields" },
    headline: {
      de: "Der Router hat die falsche Aktion gewählt, und der Agent hat Felder falsch ausgefüllt",
      en: "The router picked the wrong action, and the agent filled the wrong fields",
    },
    tone: "text-bad",
  },
  takenBack: {
    short: { de: "Zurückgenommen", en: "Taken back" },
    headline: { de: "Die Person hat das Ergebnis zurückgenommen", en: "The person took the result back" },
    tone: "text-warn",
    remark: {
      de: "Es wurde als Ganzes rückgängig gemacht oder abgelehnt. Ob es an der Aktion lag, an den Werten oder an einem Sinneswandel, zeigt der Trace nicht.",
      en: "It was undone or declined as a whole. The trace cannot tell whether that was for the action, the values or a change of mind.",
    },
  },
  refused: {
    short: { de: "Abgewiesen", en: "Refused" },
    headline: {
      de: "Ein Aufruf wurde abgewiesen, aber nicht wegen seiner Felder",
      en: "A call was refused, but not for its fields",
    },
    tone: "text-warn",
  },
  modelFailed: {
    short: { de: "Modell ausgefallen", en: "Model failed" },
    headline: { de: "Das Modell hat nicht geantwortet", en: "The model gave no answer" },
    tone: "text-warn",
  },
  runnerUp: {
    short: { de: "Zweite oder dritte Wahl", en: "Second or third pick" },
    headline: {
      de: "Der Router hatte die Aktion, aber nicht an erster Stelle",
      en: "The router had the action, but not in first place",
    },
    tone: "text-muted",
  },
  noFault: {
    short: { de: "Unauffällig", en: "No sign of a fault" },
    headline: { de: "Nichts deutet auf einen Fehler hin", en: "Nothing points to a fault" },
    tone: "text-good",
  },
  nothingRan: {
    short: { de: "Keine Aktion", en: "No action" },
    headline: { de: "In dieser Runde lief keine Aktion", en: "No action ran in this turn" },
    tone: "text-muted",
    remark: {
      de: "Der Agent hat geantwortet, nachgefragt oder ein Formular gezeigt. Ob eine Aktion gewünscht war, zeigt der Trace nicht.",
      en: "The agent answered, asked back or showed a form. The trace cannot tell whether an action was wanted.",
    },
  },
};

const reached: Record<NonNullable<Judgement["route"]>["by"], Text> = {
  choice: { de: "Die Person wählte", en: "The person chose" },
  secondOpinion: { de: "Das kleine Modell fand", en: "The small model found" },
  load_context: { de: "Das Modell holte sich selbst", en: "The model itself fetched" },
  agent: { de: "Der Agent nahm", en: "The agent went for" },
};

export function routerFinding({ route }: Judgement, name: (action: string) => string): Text {
  if (!route) {
    return {
      de: "Nicht bewertet: Von seiner Wahl hing in dieser Runde kein Aufruf ab.",
      en: "Not judged: no call in this turn hung on its pick.",
    };
  }
  const { first, rank, by } = route;
  const taken = name(route.taken);
  if (rank === 1)
    return {
      de: `Es blieb bei seiner ersten Wahl: „${taken}“.`,
      en: `The turn went to its first pick, “${taken}”.`,
    };
  const led = first
    ? { de: `Seine erste Wahl war „${name(first)}“.`, en: `Its first pick was “${name(first)}”.` }
    : { de: "Er nannte keine Aktion.", en: "It named no action." };
  const place = rank
    ? { de: `seinen Kandidaten Nr. ${rank}`, en: `its candidate no. ${rank}` }
    : { de: "was nicht unter seinen Kandidaten war", en: "which was not among its candidates" };
  return {
    de: `${led.de} ${reached[by].de} „${taken}“, ${place.de}.`,
    en: `${led.en} ${reached[by].en} “${taken}”, ${place.en}.`,
  };
}

export function fieldsFinding({ verdict, fields }: Judgement, hasCalls: boolean): Text {
  const names = fields.join(", ");
  if (names)
    return {
      de: `Abgewiesen oder danach geändert: ${names}.`,
      en: `Refused, or changed afterwards: ${names}.`,
    };
  if (verdict === "wrongFields" || verdict === "wrongBoth")
    return {
      de: "Die Eingabe wurde abgewiesen; ein Feldname ist nicht festgehalten.",
      en: "The input was refused; no field’s name was recorded.",
    };
  return hasCalls
    ? {
        de: "Keines wurde abgewiesen oder danach korrigiert.",
        en: "None was refused, and none corrected afterwards.",
      }
    : { de: "Es gab keinen Aufruf.", en: "There was no call." };
}
