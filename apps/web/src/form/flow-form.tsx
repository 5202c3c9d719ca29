import type { FlowView, Localized } from "@prokura/core";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { ErrorSummary } from "@/ui/error-summary";
import { useText } from "@/ui/locale";
import { ReportCard } from "@/ui/report";
import { RequestButton } from "@/ui/request-button";
import type { Request } from "@/ui/use-request";
import { type Beginning, Beginnings } from "./beginnings";
import { focusPath } from "./focus-field";
import { type Editing, EditingContext } from "./form-field";
import { FormSection } from "./form-section";
import type { FormState } from "./form-store";
import { RemovedLine } from "./removed-line";
import { Saving } from "./saving";
import { TaskList } from "./task-list";
import { type FlowStore, useFlowCommands } from "./use-flow-commands";
import { useShowFilled } from "./use-show-filled";

type State = FormState<Localized<FlowView>>;

export interface FormSurroundings {
  /** The preview whose Change link led here. */
  reviewUrl?: string;
  /** Above the form: where its case stands with staff. */
  notice?: ReactNode;
  /** The page on which things go on once it is submitted. */
  onward?: { url: string; title: string };
  /** Set while the company has yet to choose. */
  beginnings?: Beginning[];
  /** Abandoning it brings back the choice of forms. */
  isFirstChoice?: boolean;
}

interface Props extends FormSurroundings {
  store: FlowStore;
  state: State;
  undo: Editing["undo"];
}

/** Values that the server refused. The preview would show the old ones in their place. */
function refusedIn({ view, edits }: State): [string, string][] {
  return view.sections
    .flatMap(({ entries }) => entries)
    .flatMap(({ title, fields }) =>
      fields.flatMap(({ path, label }): [string, string][] => {
        const problem = edits[path]?.problems?.[0];
        return problem ? [[path, `${label}${title ? ` (${title})` : ""}: ${problem.message}`]] : [];
      }),
    );
}

/** Section by section, and each field once. */
function openIn(state: State): [string, string][] {
  const refused = new Map(refusedIn(state));
  return state.view.sections.flatMap(({ key, open }) => [
    ...[...refused].filter(([path]) => path.startsWith(`${key}.`)),
    ...open
      .filter(({ path }) => !refused.has(path))
      .map(({ path, message }): [string, string] => [path, message]),
  ]);
}

export function FlowForm({ store, state, undo, ...surroundings }: Props): ReactNode {
  const { reviewUrl, notice, onward, beginnings, isFirstChoice } = surroundings;
  const t = useText();
  const router = useRouter();
  const { run, isLeaving, removed, forgetRemoved } = useFlowCommands(store);
  const [tried, setTried] = useState<{ paths: Set<string> }>();
  const { view, edits } = state;
  const scroller = useShowFilled(view);
  const isFrozen = view.frozen !== undefined;
  const next = isFrozen ? onward : undefined;
  const errors = openIn(state).filter(([path]) => tried?.paths.has(path));

  const goTo = (path: string): unknown =>
    view.sections.some(({ key, list }) => list && key === path) ? run({ add: path }) : focusPath(path);

  async function review(): ReturnType<Request> {
    const saved = await store.saveAll();
    // The preview that sent the person here lists what it still lacks by itself.
    const open = reviewUrl ? refusedIn(saved) : openIn(saved);
    setTried({ paths: new Set(open.map(([path]) => path)) });
    if (open.length > 0) return undefined;
    return reviewUrl ? void router.push(reviewUrl) : run({ action: view.submitWith, input: {} });
  }

  const removedLine = (section?: string): ReactNode =>
    removed &&
    removed.item?.section === section && <RemovedLine removed={removed} onUndone={forgetRemoved} />;
  const reviewWords = reviewUrl
    ? { de: "Zurück zur Prüfung", en: "Back to the review" }
    : { de: "Angaben prüfen", en: "Review the answers" };

  return (
    <EditingContext
      value={{
        editor: store,
        edits,
        required: new Map(errors),
        goTo,
        undo,
        run: isFrozen ? undefined : (command) => store.run(command),
      }}
    >
      <div ref={scroller} className="relative isolate min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto max-w-2xl px-4 pt-8 pb-16 sm:px-8">
          <ErrorSummary
            lines={errors.map(([path, message]) => ({ message, go: () => focusPath(path) }))}
            occasion={tried}
          />
          <h2 className="title">{view.title}</h2>
          <p className="mt-2 text-muted">
            {view.frozen ??
              t({
                de: "In beliebiger Reihenfolge. Alles wird laufend gespeichert, nichts gesendet.",
                en: "In any order. Everything is saved as you go, and nothing is sent.",
              })}
          </p>
          {notice}
          {removedLine(undefined)}
          {beginnings && <Beginnings others={beginnings} />}
          <TaskList sections={view.sections} />
          <fieldset disabled={isFrozen}>
            {view.sections.map((section) => (
              <FormSection key={section.key} section={section} run={run} isFrozen={isFrozen}>
                {removedLine(section.key)}
              </FormSection>
            ))}
          </fieldset>
          {view.panels.map((report) => (
            <div key={report.title} className="mt-12">
              <ReportCard report={report} run={run} heading="h2" />
            </div>
          ))}
          {view.recordId && (
            <Link
              href={`history?recordId=${view.recordId}`}
              prefetch={false}
              className="link hint mt-12 block w-fit"
            >
              {t({ de: "Verlauf dieser Angaben", en: "History of these answers" })}
            </Link>
          )}
          {!isFrozen && view.status !== "not_started" && (
            <details className="mt-4">
              <summary className="link hint">
                {t(
                  isFirstChoice
                    ? {
                        de: "Von vorn anfangen oder ein anderes Formular wählen",
                        en: "Start over or choose another form",
                      }
                    : { de: "Von vorn anfangen", en: "Start over" },
                )}
              </summary>
              <p className="my-3">{view.abandon.consequence}</p>
              <RequestButton request={() => run({ action: view.abandon.action, input: {} })}>
                {view.abandon.label}
              </RequestButton>
            </details>
          )}
        </div>
      </div>
      <div className="border-line border-t">
        <div className="mx-auto flex max-w-2xl flex-wrap items-center justify-between gap-x-3 gap-y-2 px-4 py-3 sm:px-8">
          <Saving state={state} />
          <RequestButton className={next ? "button ml-auto" : "button-primary"} request={review}>
            {t(
              isLeaving
                ? { de: "Einen Moment …", en: "One moment …" }
                : isFrozen
                  ? { de: "Beleg ansehen", en: "See the receipt" }
                  : reviewWords,
            )}
          </RequestButton>
          {next && (
            <Link href={next.url} prefetch={false} className="button-primary">
              {t({ de: "Weiter", en: "Next" })}: {next.title}
            </Link>
          )}
        </div>
      </div>
    </EditingContext>
  );
}
