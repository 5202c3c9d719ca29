import { formatMoney } from "@prokura/books/paper";
import type { ReactNode } from "react";
import { RemovedLine } from "@/form/removed-line";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { Cell } from "./cell";
import { linePath } from "./commands";
import type { Draft } from "./use-draft";
import { moveButtonId, useLineCommands } from "./use-line-commands";

type Commands = ReturnType<typeof useLineCommands>;

export function Lines({ draft }: { draft: Draft }): ReactNode {
  const t = useText();
  const commands = useLineCommands(draft);
  const { removed, forgetRemoved, problems, add } = commands;
  return (
    <div className="@container mt-6">
      {draft.state.view.sources.terms.lines.map((_, index) => (
        <Line key={index} draft={draft} index={index} commands={commands} />
      ))}
      {removed && <RemovedLine removed={removed} onUndone={forgetRemoved} />}
      <button id="lines" type="button" className="button mt-3" onClick={add}>
        {t({ de: "Position hinzufügen", en: "Add a line" })}
      </button>
      <ProblemLines problems={problems} />
    </div>
  );
}

const figure = "[&_input]:text-right";

function Line({ draft, index, commands }: { draft: Draft; index: number; commands: Commands }): ReactNode {
  const t = useText();
  const { totals, currency, treatment, lines } = draft.paper;
  const title = t({ de: `Position ${index + 1}`, en: `Line ${index + 1}` });
  const cell = (name: string, className: string): ReactNode => (
    <Cell draft={draft} path={linePath(index, name)} className={className} />
  );
  const mover = (by: -1 | 1, label: string, shape: string): ReactNode => (
    <IconButton
      id={moveButtonId(index, by)}
      label={label}
      shape={shape}
      onClick={lines[index + by] && (() => commands.move(index, by))}
    />
  );
  return (
    <div className="relative mt-3 rounded-base bg-card p-3 pt-2.5">
      <fieldset>
        <legend className="font-semibold">{title}</legend>
        <div className="mt-1 grid grid-cols-6 items-end gap-2">
          {cell("description", "col-span-full [&_textarea]:min-h-11")}
          {cell("quantity", `col-span-2 ${figure}`)}
          {cell("unit", "col-span-2 [&_select]:px-2")}
          {cell("price", `col-span-2 ${figure}`)}
          {cell("discount", `col-span-2 ${figure}`)}
          {treatment === "domestic" && cell("rate", "col-span-2 [&_select]:px-2")}
          <p className="col-span-2 col-start-5 flex min-h-11 items-center justify-end whitespace-nowrap font-semibold">
            <span className="sr-only">{t({ de: "Netto: ", en: "Net: " })}</span>
            {formatMoney(totals.lines[index] ?? 0, currency)}
          </p>
        </div>
      </fieldset>
      <div className="absolute top-0 right-0 flex">
        {lines.length > 1 &&
          mover(-1, t({ de: `${title} nach oben`, en: `Move up: ${title}` }), "M8 13V3M3.5 7.5 8 3l4.5 4.5")}
        {lines.length > 1 &&
          mover(
            1,
            t({ de: `${title} nach unten`, en: `Move down: ${title}` }),
            "M8 3v10M3.5 8.5 8 13l4.5-4.5",
          )}
        <IconButton
          label={t({ de: `${title} entfernen`, en: `Remove: ${title}` })}
          shape="m4 4 8 8M12 4l-8 8"
          onClick={() => commands.remove(index, title)}
        />
      </div>
    </div>
  );
}

/** Without `onClick` it is off, but keeps the focus. */
function IconButton(props: { id?: string; label: string; shape: string; onClick?(): void }): ReactNode {
  const { label, shape, ...button } = props;
  return (
    <button
      {...button}
      type="button"
      title={label}
      aria-label={label}
      aria-disabled={!button.onClick}
      className="grid size-11 place-items-center rounded-base text-muted hover:text-ink aria-disabled:opacity-30"
    >
      <svg aria-hidden="true" viewBox="0 0 16 16" className="size-4 fill-none stroke-[1.5] stroke-current">
        <path d={shape} />
      </svg>
    </button>
  );
}
