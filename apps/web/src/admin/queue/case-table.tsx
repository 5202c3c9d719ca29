"use client";

import type { Colleague, SeenCase } from "@prokura/signoff/queue";
import { type ReactNode, useRef, useState } from "react";
import { useRefresh } from "@/inbox/use-refresh";
import { useText } from "@/ui/locale";
import { BulkBar } from "./bulk-bar";
import { CaseRow, columns, type ShownCase } from "./case-row";
import { useChange } from "./use-change";
import { useQueueKeys } from "./use-queue-keys";

interface Props {
  cases: ShownCase[];
  total: string;
  colleagues: Colleague[];
  staffId: string;
  empty: ReactNode;
}

const keys = {
  "j k": { de: "ab, auf", en: "down, up" },
  Enter: { de: "öffnen", en: "open" },
  x: { de: "auswählen", en: "select" },
  "/": { de: "suchen", en: "search" },
};

export function CaseTable({ cases, total, colleagues, staffId, empty }: Props): ReactNode {
  const t = useText();
  const body = useRef<HTMLTableSectionElement>(null);
  // With the version at the time of choosing, so that a refresh in between cannot hide a colleague's change.
  const [chosen, choose] = useState<SeenCase[]>([]);
  const { change, notice } = useChange(() => choose([]));
  useQueueKeys(body);
  useRefresh();

  const selected = chosen.filter(({ id }) => cases.some((one) => one.id === id));
  const isSelected = ({ id }: SeenCase): boolean => selected.some((one) => one.id === id);
  const isAllSelected = selected.length === cases.length;
  const toggle = ({ id, version }: SeenCase): void =>
    choose(
      isSelected({ id, version }) ? selected.filter((one) => one.id !== id) : [...selected, { id, version }],
    );

  return (
    <div className="mt-2">
      {notice}
      {empty || (
        <>
          <div className="hint flex items-center justify-between gap-4">
            <p id="case-count">{total}</p>
            <ul aria-label={t({ de: "Tasten", en: "Keys" })} className="flex gap-4 max-sm:hidden">
              {Object.entries(keys).map(([names, does]) => (
                <li key={names}>
                  {names.split(" ").map((name) => (
                    <kbd
                      key={name}
                      className="mr-1 rounded-base border border-line px-1.5 font-sans text-ink"
                    >
                      {name}
                    </kbd>
                  ))}
                  {t(does)}
                </li>
              ))}
            </ul>
          </div>
          <table aria-labelledby="case-count" className="w-full text-sm max-lg:block">
            <thead className="max-lg:block">
              <tr className="border-edge border-b text-left text-muted max-lg:block">
                <td className="max-lg:block lg:w-11">
                  <label className="flex min-h-11 w-fit items-center gap-3.5 px-3.5">
                    <input
                      type="checkbox"
                      checked={isAllSelected}
                      onChange={() =>
                        choose(isAllSelected ? [] : cases.map(({ id, version }) => ({ id, version })))
                      }
                      className="size-4"
                    />
                    <span className="lg:sr-only">
                      {t({ de: "Alle auf dieser Seite", en: "All on this page" })}
                    </span>
                  </label>
                </td>
                {Object.entries(columns).map(([name, label]) => (
                  <th key={name} scope="col" className="whitespace-nowrap pr-4 font-medium max-lg:hidden">
                    {t(label)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody ref={body} className="max-lg:block">
              {cases.map((shown) => (
                <CaseRow
                  key={shown.id}
                  shown={shown}
                  isSelected={isSelected(shown)}
                  toggle={() => toggle(shown)}
                />
              ))}
            </tbody>
          </table>
        </>
      )}
      {selected.length > 0 && (
        <BulkBar
          cases={selected}
          colleagues={colleagues}
          staffId={staffId}
          change={change}
          clear={() => choose([])}
        />
      )}
    </div>
  );
}
