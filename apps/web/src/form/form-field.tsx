import { createContext, type FocusEvent, type KeyboardEvent, type ReactNode, use } from "react";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { RequestButton } from "@/ui/request-button";
import type { Request } from "@/ui/use-request";
import { Assist, type RunForReport } from "./assist";
import { carriedOver } from "./carried-over";
import { FieldFrame } from "./field-frame";
import { focusAfter } from "./focus-field";
import type { Edit, Editor } from "./form-store";
import { Choices, Notes } from "./notes";
import type { ShownField, Value } from "./types";

export interface Editing {
  editor: Editor;
  edits: Record<string, Edit>;
  /** By path: what is missing, once the person has tried to go on. */
  required: ReadonlyMap<string, string>;
  goTo?(path: string): void;
  run?: RunForReport;
  undo?(revision: number, field?: string): ReturnType<Request>;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  const editing = use(EditingContext);
  if (!editing) throw new Error("A field needs a form around it.");
  return editing;
}

/** Saves itself when a choice is made, on Enter, and when the focus leaves it. */
export function FormField({ field }: { field: ShownField }): ReactNode {
  const { editor, edits, required, goTo, run } = useEditing();
  const { path, notes, origin, assist } = field;
  const edit = edits[path];
  const missing = field.value === null && !edit ? required.get(path) : undefined;
  const problems = edit?.problems ?? (missing ? [{ code: "missing", message: missing }] : undefined);

  function change(value: Value, isFinal: boolean): void {
    editor.type(path, value);
    if (isFinal) editor.save(path);
  }

  /** The button goes with the suggestion, so the focus returns to the field. */
  function take(value: string): void {
    change(value, true);
    document.getElementById(path)?.focus();
  }

  /** Not again for a value that was just refused, and not between the selects of one field. */
  function onBlur({ relatedTarget }: FocusEvent): void {
    if (!edit?.isSent && !relatedTarget?.matches(`select[name="${path}"]`)) editor.save(path);
  }

  function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
    const { key, shiftKey, target, currentTarget: frame } = event;
    if (!(target instanceof HTMLInputElement)) return;
    if (key === "Enter") editor.save(path);
    if (key !== "Tab" || shiftKey || target.type !== "radio" || !edit || edit.problems) return;
    // The choice may bring up further questions, which the focus must not run past.
    event.preventDefault();
    void editor.saveAll().then(() => focusAfter(frame));
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the events of the control inside
    <div className="relative mt-6 first:mt-0" onBlur={onBlur} onKeyDown={onKeyDown}>
      {origin && <div key={origin.revision} className="absolute -inset-2 -z-10 animate-tint rounded-base" />}
      <FieldFrame
        id={path}
        field={field}
        value={edit ? edit.value : field.value}
        onChange={change}
        isInvalid={Boolean(problems) || notes.some((note) => note.level === "blocks")}
      >
        <ProblemLines problems={problems} isQuiet={!edit} />
        <Choices choices={edit?.problems?.[0]?.choices} take={take} />
        {edit?.problems?.[0]?.code === "conflict" && <Conflict field={field} />}
        {field.isCarried && !edit && <Carried />}
        {origin && !edit && <Origin field={field} {...origin} />}
        {!edit?.problems && (
          <Notes
            notes={edit ? notes.filter((note) => note.level !== "suggests") : notes}
            take={edit ? undefined : take}
            goTo={goTo}
          />
        )}
        {assist && run && field.value && !edit && <Assist key={String(field.value)} {...assist} run={run} />}
      </FieldFrame>
    </div>
  );
}

function Conflict({ field: { path, value, options } }: { field: ShownField }): ReactNode {
  const t = useText();
  const { editor } = useEditing();
  const theirs = [value ?? "–"]
    .flat()
    .map((one) => options?.find((option) => option.value === one)?.label ?? one)
    .join(", ");
  return (
    <div className="mt-2 flex flex-wrap gap-2 text-sm">
      <button type="button" className="button" onClick={() => editor.save(path, { overwrite: true })}>
        {t({ de: "Meine Eingabe speichern", en: "Save mine" })}
      </button>
      <button type="button" className="button" onClick={() => editor.discard(path)}>
        {t({ de: `„${theirs}“ behalten`, en: `Keep “${theirs}”` })}
      </button>
    </div>
  );
}

function Carried(): ReactNode {
  return <p className="hint mt-1">{useText()(carriedOver)}</p>;
}

function Origin({ field, via, revision }: { field: ShownField; via: string; revision: number }): ReactNode {
  const t = useText();
  const { undo } = useEditing();
  const words = t({ de: "Rückgängig", en: "Undo" });
  return (
    <div className="hint mt-1 flex flex-wrap items-center gap-x-1.5">
      {t(
        via === "guest"
          ? { de: "Selbst eingetragen", en: "Filled in by them" }
          : { de: "Aus dem Chat", en: "From chat" },
      )}{" "}
      ·
      <RequestButton
        className="link min-h-6"
        label={`${words}: ${field.label}`}
        request={async () => undo?.(revision, field.path)}
      >
        {words}
      </RequestButton>
    </div>
  );
}
