import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import type { ShownField } from "@/form/types";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { type Request, useRequest } from "@/ui/use-request";
import { NewClient } from "./new-client";
import { useClientSearch } from "./use-client-search";

interface Props {
  /** The name of the one who is chosen. */
  chosen?: string;
  /** What a new client is asked. */
  newClient: ShownField[];
  /** Gets the client's number. */
  choose(client: string): ReturnType<Request>;
  autoFocus?: boolean;
}

/** A combobox, whose last option adds a client without leaving the page. */
export function ClientPicker({ chosen = "", newClient, choose, autoFocus }: Props): ReactNode {
  const t = useText();
  const list = useId();
  const { busy, problems, run } = useRequest();
  const [typed, setTyped] = useState<string>();
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const [newName, setNewName] = useState<string>();
  const search = typed?.trim() ?? "";
  const found = useClientSearch(isOpen ? search : undefined);
  const isShown = isOpen && found.search !== undefined;

  const options = [
    ...found.clients.map(({ number, name, city }) => ({
      label: name,
      detail: [city, `${t({ de: "Nr.", en: "no." })} ${number}`].filter(Boolean).join(" · "),
      take: () => void run(() => choose(String(number))),
    })),
    {
      label: t(
        search
          ? { de: `„${search}“ neu anlegen …`, en: `Add “${search}” …` }
          : { de: "Neuen Kunden anlegen …", en: "Add a new client …" },
      ),
      detail: "",
      take: () => setNewName(search),
    },
  ];

  function close(): void {
    setOpen(false);
    setTyped(undefined);
    setActive(0);
  }

  function take(index: number): void {
    options[index]?.take();
    close();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: options.length - 1 }[event.key];
    if (step !== undefined) {
      event.preventDefault();
      setOpen(true);
      if (isOpen) setActive((active + step) % options.length);
    }
    // Hits for fewer letters than were typed may be other clients.
    if (event.key === "Enter" && isOpen && found.search === search) take(active);
    if (event.key === "Escape") close();
  }

  return (
    <div className="relative">
      <label htmlFor="client" className="font-medium text-sm">
        {t({ de: "Kunde", en: "Client" })}
      </label>
      <input
        id="client"
        role="combobox"
        // biome-ignore lint/a11y/noAutofocus: only where it is the page's one question
        autoFocus={autoFocus}
        autoComplete="off"
        maxLength={200}
        aria-autocomplete="list"
        aria-controls={list}
        aria-expanded={isShown}
        aria-busy={busy}
        aria-activedescendant={isShown ? `${list}-${active}` : undefined}
        placeholder={t({ de: "Name, Ort oder Nummer", en: "Name, town or number" })}
        value={typed ?? chosen}
        className="input mt-1.5"
        onFocus={({ target }) => target.select()}
        onClick={() => setOpen(true)}
        onBlur={close}
        onKeyDown={onKeyDown}
        onChange={({ target }) => {
          setTyped(target.value);
          setOpen(true);
          setActive(0);
        }}
      />
      <div
        id={list}
        role="listbox"
        aria-label={t({ de: "Kunden", en: "Clients" })}
        hidden={!isShown}
        className="absolute inset-x-0 z-20 mt-1 rounded-base border border-line bg-page p-1 shadow-lg"
        // The input keeps the focus.
        onMouseDown={(event) => event.preventDefault()}
      >
        {options.map(({ label, detail }, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the input hears the keys
          <div
            key={index}
            id={`${list}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            className="flex min-h-11 cursor-pointer flex-wrap items-center justify-between gap-x-3 rounded-base px-2 py-1 hover:bg-card aria-selected:bg-card aria-selected:outline aria-selected:outline-edge"
            onClick={() => take(index)}
          >
            {label} <span className="hint">{detail}</span>
          </div>
        ))}
      </div>
      <ProblemLines problems={problems ?? found.problems} />
      {newName !== undefined && (
        <NewClient
          name={newName}
          fields={newClient}
          close={() => setNewName(undefined)}
          onAdded={(number) => run(() => choose(number))}
        />
      )}
    </div>
  );
}
