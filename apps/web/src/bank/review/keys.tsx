import type { Text } from "@prokura/core";
import type { ReactNode } from "react";
import { Dialog } from "@/invoice/action/dialog";
import { useText } from "@/ui/locale";

interface Shortcut {
  keys: string[];
  shown: Text;
  does: Text;
}

const key = (keys: string[], shown: string | Text, de: string, en: string): Shortcut => ({
  keys,
  shown: typeof shown === "string" ? { de: shown, en: shown } : shown,
  does: { de, en },
});

/** No letters: those begin the search for a category. */
const shortcuts = {
  down: key(["ArrowDown"], "↓", "Nächster Umsatz", "Next transaction"),
  up: key(["ArrowUp"], "↑", "Voriger Umsatz", "Previous transaction"),
  confirm: key(["Enter"], "Enter", "Bestätigen und weiter", "Confirm and move on"),
  pick: key(
    [" "],
    { de: "a–z, Leertaste", en: "a–z, Space" },
    "Kategorie und Umsatzsteuer wählen",
    "Choose category and VAT",
  ),
  vat19: key(["1"], "1", "Mit 19 % Umsatzsteuer bestätigen", "Confirm with 19% VAT"),
  vat7: key(["7"], "7", "Mit 7 % Umsatzsteuer bestätigen", "Confirm with 7% VAT"),
  noVat: key(["0"], "0", "Ohne Umsatzsteuer bestätigen", "Confirm without VAT"),
  private: key(["-"], "−", "Als privat buchen", "Book as private"),
  match: key(["+"], "+", "Die vorgeschlagene Zuordnung übernehmen", "Accept the suggested match"),
  split: key(["/"], "/", "Aufteilen", "Split"),
  share: key(["%"], "%", "Den betrieblichen Anteil angeben", "Give the business share"),
  noReceipt: key(["!"], "!", "Es gibt keinen Beleg", "There is no receipt"),
  always: key(
    ["*"],
    "*",
    "Eine Regel aus der letzten Korrektur oder diesem Umsatz machen",
    "Make a rule of the last correction, or of this transaction",
  ),
  open: key(["."], ".", "Umsatz öffnen", "Open the transaction"),
  undo: key(
    ["Backspace"],
    { de: "Rücktaste", en: "Backspace" },
    "Letzten Schritt zurücknehmen",
    "Undo the last step",
  ),
  confirmBooked: key(
    [],
    { de: "Umschalt + Enter", en: "Shift + Enter" },
    "Alle gebuchten bestätigen",
    "Confirm all that are booked",
  ),
  help: key(["?"], "?", "Diese Hilfe", "This help"),
};

export type Command = keyof typeof shortcuts;

export function commandFor({ key, shiftKey }: KeyboardEvent): Command | undefined {
  if (key === "Enter" && shiftKey) return "confirmBooked";
  const listed = (Object.keys(shortcuts) as Command[]).find((command) =>
    shortcuts[command].keys.includes(key),
  );
  return listed ?? (/^\p{L}$/u.test(key) ? "pick" : undefined);
}

/** On a button that does the same as the key. */
export function KeyHint({ command }: { command: Command }): ReactNode {
  const t = useText();
  return (
    <span
      aria-hidden="true"
      className="pointer-coarse:hidden rounded-base border border-current/30 px-1.5 font-normal font-sans text-xs"
    >
      {t(shortcuts[command].shown).split(",")[0]}
    </span>
  );
}

export function KeyHelp({ close }: { close(): void }): ReactNode {
  const t = useText();
  return (
    <Dialog title={t({ de: "Tasten", en: "Keys" })} onClose={close}>
      <p className="hint mt-1">
        {t({
          de: "Sie wirken, solange die Liste den Fokus hat.",
          en: "They work while the list has the focus.",
        })}
      </p>
      <dl className="mt-3 divide-y divide-line border-line border-y text-sm">
        {Object.values(shortcuts).map(({ shown, does }) => (
          <div key={does.en} className="grid grid-cols-[2fr_5fr] gap-4 py-1.5">
            <dt>
              <kbd className="whitespace-pre-wrap font-sans font-semibold">{t(shown)}</kbd>
            </dt>
            <dd>{t(does)}</dd>
          </div>
        ))}
      </dl>
      <button type="button" className="button mt-5" onClick={close}>
        {t({ de: "Schließen", en: "Close" })}
      </button>
    </Dialog>
  );
}
