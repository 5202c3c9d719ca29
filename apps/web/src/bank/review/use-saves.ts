import { useParams, useRouter } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import { holdExits } from "@/ui/hold-exits";
import { type Problems, post, type Reply } from "@/ui/post";
import type { ReviewRow } from "../row";

export interface Save {
  action: string;
  input: object;
  /** The rows that it changes, as they will look. */
  rows: ReviewRow[];
  /** A dialog waits for it and shows a refusal, so its rows change only once it is saved. */
  isAwaited?: boolean;
}

type Saved = Reply<{ revision: number }>;

export interface Failure {
  problems: Problems;
  /** Present where the server was out of reach. */
  retry?(): void;
}

/** A row that is ahead of the page, or whose save has failed. */
interface Ahead {
  /** Tells the latest save of a row from earlier ones. */
  turn: number;
  row?: ReviewRow;
  /** Once it is saved: the page has caught up when it is drawn at this one. */
  revision?: number;
  failure?: Failure;
}

export interface Saves {
  rows: (ReviewRow & { failure?: Failure })[];
  isSaving: boolean;
  canUndo: boolean;
  save(save: Save): Promise<Saved>;
  /** Takes back the latest save. Undefined where there is none. */
  undo(): { rows: ReviewRow[]; saved: Promise<Saved> } | undefined;
}

/** Shows each change at once, and saves them one after another in the order in which they were made. */
export function useSaves(drawn: ReviewRow[], drawnAt: number): Saves {
  const router = useRouter();
  const { companyId } = useParams<{ companyId: string }>();
  const [ahead, setAhead] = useState<Record<string, Ahead>>({});
  const [isSaving, setSaving] = useState(false);
  const line = useRef({ last: Promise.resolve<unknown>(undefined), begun: 0, ended: 0, failed: 0 }).current;
  const done = useRef<{ before: ReviewRow[]; saved: Promise<Saved> }[]>([]).current;

  useEffect(() => {
    const isPending = (): boolean => line.ended < line.begun;
    const warn = (event: Event): unknown => isPending() && event.preventDefault();
    addEventListener("beforeunload", warn);
    const release = holdExits({
      isPending,
      async finish() {
        const { failed } = line;
        while (isPending()) await line.last;
        return line.failed === failed;
      },
    });
    return () => {
      release();
      removeEventListener("beforeunload", warn);
    };
  }, [line]);

  const rows = drawn.map((row) => {
    const own = ahead[row.id];
    const isAhead = (own?.revision ?? Number.POSITIVE_INFINITY) > drawnAt;
    return { ...((isAhead && own?.row) || row), failure: own?.failure };
  });

  const run = (action: string, input: object): Promise<Saved> =>
    post(`/api/companies/${companyId}/actions/${action}`, { input });

  function queue(
    { rows: changed, isAwaited }: Pick<Save, "rows" | "isAwaited">,
    send: () => Promise<Saved>,
    again: () => unknown,
  ): Promise<Saved> {
    const turn = ++line.begun;
    setSaving(true);
    const show = (): void =>
      setAhead((all) => ({ ...all, ...Object.fromEntries(changed.map((row) => [row.id, { turn, row }])) }));
    if (!isAwaited) show();
    const saved = line.last.then(send).then((reply) => {
      const { revision, problems } = reply;
      const isOutOfReach = problems?.[0]?.code === "unreachable";
      if (isAwaited && !problems) show();
      const failure = !isAwaited &&
        problems && {
          problems,
          retry: isOutOfReach ? again : undefined,
        };
      if (failure) line.failed++;
      setAhead((all) => {
        const settled = changed.map(({ id }) => {
          const own = all[id];
          // A later save of the same row must not hide that this one failed.
          return [
            id,
            { ...own, ...(own?.turn === turn && { revision: revision ?? 0 }), ...(failure && { failure }) },
          ];
        });
        return { ...all, ...Object.fromEntries(settled) };
      });
      if (++line.ended === line.begun) {
        setSaving(false);
        // Without a server, Next would leave the page for the browser's error.
        if (!isOutOfReach) router.refresh();
      }
      return reply;
    });
    line.last = saved;
    return saved;
  }

  function save(change: Save): Promise<Saved> {
    const { action, input, rows: changed } = change;
    const saved = queue(
      change,
      () => run(action, input),
      () => save(change),
    );
    const step = { before: rows.filter(({ id }) => changed.some((row) => row.id === id)), saved };
    done.push(step);
    void saved.then(({ revision }) => !revision && done.includes(step) && done.splice(done.indexOf(step), 1));
    return saved;
  }

  function takeBack(step: (typeof done)[number]): Promise<Saved> {
    async function send(): Promise<Saved> {
      const { revision } = await step.saved;
      return revision ? run("history.undo", { revision }) : {};
    }
    return queue({ rows: step.before }, send, () => takeBack(step));
  }

  return {
    rows,
    isSaving,
    canUndo: done.length > 0,
    save,
    undo() {
      const step = done.pop();
      return step && { rows: step.before, saved: takeBack(step) };
    },
  };
}
