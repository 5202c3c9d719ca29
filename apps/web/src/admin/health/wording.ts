import type { Locale, Text } from "@prokura/core";
import { cache } from "react";
import { application } from "@/server/application";
import { currentLocale, type Translate } from "@/server/locale";
import { type Numbers, numbersIn } from "./numbers";

const kinds: Record<string, Text> = {
  model: { de: "Runde mit Modell", en: "Model turn" },
  guided: { de: "Geführte Runde", en: "Guided turn" },
  secondOpinion: { de: "Zweitmeinung", en: "Second opinion" },
};

const tools: Record<string, Text> = {
  load_context: { de: "Bereich wechseln", en: "Switch topic" },
  get_knowledge: { de: "Hilfeartikel nachschlagen", en: "Look up a help article" },
  get_workflow_details: { de: "Ablauf nachschlagen", en: "Look up a playbook" },
  logout: { de: "Abmelden", en: "Sign out" },
  unknown: { de: "Unbekanntes Werkzeug", en: "Unknown tool" },
};

export interface Wording extends Numbers {
  locale: Locale;
  t: Translate;
  /** A narrow job with no words here goes by its name. */
  kind(kind: string): string;
  /** Undefined for an action that the router knows and the catalog does not. */
  label(action: string): string | undefined;
}

export const wording = cache(async (): Promise<Wording> => {
  const locale = await currentLocale();
  const { actions } = application().platform.catalog;
  return {
    ...numbersIn(locale),
    locale,
    t: (text) => text[locale],
    kind: (kind) => kinds[kind]?.[locale] ?? kind,
    label: (id) => (actions.get(id)?.action.label ?? tools[id])?.[locale],
  };
});
