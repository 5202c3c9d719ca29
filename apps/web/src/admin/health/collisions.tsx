import type { Collision } from "@prokura/agent";
import type { ReactNode } from "react";
import { ActionName, Empty, tracesPath, withQuery } from "./parts";
import { wording } from "./wording";

const mostShown = 20;

export async function Collisions({ collisions }: { collisions: Collision[] }): Promise<ReactNode> {
  const { t, count } = await wording();
  if (collisions.length === 0)
    return (
      <Empty
        words={{
          de: "In diesem Zeitraum gab es kein solches Paar.",
          en: "There was no such pair in this period.",
        }}
      />
    );
  const rest = collisions.length - mostShown;
  return (
    <>
      <ol className="text-sm">
        {collisions.slice(0, mostShown).map(({ from, to, times, back }) => (
          <li
            key={`${from} ${to}`}
            className="grid gap-x-6 gap-y-1 border-line border-t py-2 sm:grid-cols-[1fr_1fr_12rem]"
          >
            <p>
              <span className="text-muted">{t({ de: "Erste Wahl: ", en: "First pick: " })}</span>
              <ActionName id={from} />
            </p>
            <p>
              <span className="text-muted">{t({ de: "Stattdessen: ", en: "Instead: " })}</span>
              <ActionName id={to} href={withQuery(tracesPath, { action: to })} />
            </p>
            <p className="sm:text-right">
              {count(times + back)} ×
              {back > 0 && (
                <span className="hint block">
                  {t({ de: `davon ${count(back)} umgekehrt`, en: `${count(back)} of them the other way` })}
                </span>
              )}
            </p>
          </li>
        ))}
      </ol>
      {rest > 0 && (
        <p className="hint mt-2">{t({ de: `Seltenere Paare: ${rest}`, en: `Rarer pairs: ${rest}` })}</p>
      )}
    </>
  );
}
