"use client";

import { fold } from "@prokura/core/pure";
import Link from "next/link";
import { useParams, usePathname, useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { useText } from "@/ui/locale";

interface Client {
  id: string;
  name: string;
}

/** Pages that every business has, so that a switch stays on the same one. */
const sharedPages = ["home", "invoices", "bank", "receipts", "bills", "taxes", "reports"];

/** For a tax advisor, on every page: says whose books these are, and leads to any other client in one step. */
export function ClientSwitcher(): ReactNode {
  const [t, id, router, path] = [useText(), useId(), useRouter(), usePathname()];
  const { companyId } = useParams<{ companyId?: string }>();
  const panel = useRef<HTMLDivElement>(null);
  const [clients, setClients] = useState<Client[]>([]);
  const [typed, setTyped] = useState("");
  const [isOpen, setOpen] = useState(false);

  // The header outlives each page, and access can end at any time.
  useEffect(() => {
    fetch("/api/practice")
      .then((response) => response.json())
      .then((reply) => setClients(reply.clients ?? []))
      .catch(() => {});
  }, [companyId, isOpen]);

  const page = sharedPages.find((one) => one === path.split("/")[3]) ?? "advisor";
  const hrefOf = (client: Client): string => `/companies/${client.id}/${page}`;
  const found = clients.filter(({ name }) => fold(name).includes(fold(typed)));
  const current = clients.find((client) => client.id === companyId);
  const close = (): void => panel.current?.hidePopover();
  const label = t({ de: "Mandant wechseln", en: "Switch client" });

  function takeFirst(event: FormEvent): void {
    event.preventDefault();
    if (!found[0]) return;
    router.push(hrefOf(found[0]));
    close();
  }

  return (
    <>
      <button type="button" popoverTarget={id} className="nav-item gap-1 font-semibold text-ink">
        <span className="max-w-20 truncate sm:max-w-48">
          {current?.name ?? t({ de: "Mandanten", en: "Practice" })}
        </span>
        <span aria-hidden="true">▾</span>
        <span className="sr-only">{label}</span>
      </button>
      <div
        ref={panel}
        id={id}
        popover="auto"
        onToggle={({ newState }) => {
          setOpen(newState === "open");
          if (newState === "open") panel.current?.querySelector("input")?.focus();
          else setTyped("");
        }}
        className="inset-auto top-13 right-2 w-80 max-w-[calc(100vw-1rem)] rounded-base border border-line bg-page p-2 text-ink shadow-lg"
      >
        <Link href="/practice" prefetch={false} onClick={close} className="nav-item font-semibold text-ink">
          {t({ de: "Alle Mandanten", en: "All clients" })}
        </Link>
        <form onSubmit={takeFirst} className="mb-2">
          <input
            type="search"
            aria-label={label}
            placeholder={t({ de: "Name des Mandanten", en: "Client's name" })}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            className="input"
          />
        </form>
        {isOpen && (
          <ul className="max-h-[min(24rem,calc(100dvh-12rem))] overflow-y-auto">
            {found.map((client) => (
              <li key={client.id}>
                <Link
                  href={hrefOf(client)}
                  prefetch={false}
                  onClick={close}
                  aria-current={client === current ? "page" : undefined}
                  className="nav-item"
                >
                  <span className="truncate">{client.name}</span>
                </Link>
              </li>
            ))}
          </ul>
        )}
        <p role="status" className="hint px-2.5">
          {typed && found.length === 0 && t({ de: "Kein Mandant heißt so.", en: "No client has that name." })}
        </p>
      </div>
    </>
  );
}
