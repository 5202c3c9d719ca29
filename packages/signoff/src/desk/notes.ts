import {
  atDesk,
  logCaseEvent,
  orRefused,
  refuse,
  refuseAsTooLong,
  type Staff,
  typedText,
} from "@prokura/core";
import type { Platform } from "@prokura/services";
import type { Done } from "../membership";
import { loadCase } from "./situation";

const longestNote = 5000;

export function readNote(typed: string): string {
  if (typed.length > longestNote) refuseAsTooLong(typed.length, longestNote);
  const text = typed.split("\n").map(typedText).join("\n").trim();
  return text || refuse("textNeeded", { de: "Schreiben Sie zuerst etwas.", en: "Write something first." });
}

/** For staff only. Notes are added and never edited, so two at once lose nothing. */
export function addNote({ db }: Platform, staff: Staff, caseId: string, typed: string): Promise<Done> {
  return orRefused(() =>
    atDesk(db, staff, async (tx) => {
      const text = readNote(typed);
      await logCaseEvent(tx, await loadCase(tx, caseId), { kind: "noted", ...staff, detail: { text } });
      return { outcome: "done" } as const;
    }),
  );
}
