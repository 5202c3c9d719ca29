import type { ChangeEvent, ReactNode } from "react";
import { useText } from "./locale";
import type { Request } from "./use-request";

interface Props {
  /** The limits, in words. */
  limit: string;
  hint?: string;
  mostBytes: number;
  busy: boolean;
  run(request: Request): unknown;
  /** `content` is the file as it was when chosen, whatever is saved over it later. */
  read(name: string, content: Blob): ReturnType<Request>;
}

export function CsvInput({ limit, hint, mostBytes, busy, run, read }: Props): ReactNode {
  const t = useText();

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (!file) return;
    run(async () => {
      const message = `${t({ de: "Die Datei ist zu groß.", en: "The file is too large." })} ${limit}`;
      if (file.size > mostBytes) return { problems: [{ code: "tooLarge", message }] };
      return read(file.name, new Blob([await file.arrayBuffer()]));
    });
  }

  return (
    <>
      <label htmlFor="file" className="font-medium">
        {t({ de: "CSV-Datei", en: "CSV file" })}
      </label>
      <p id="limit" className="hint">
        {limit} {hint}
      </p>
      <input
        id="file"
        type="file"
        accept=".csv,.tsv,.txt,text/csv"
        aria-describedby="limit"
        className="file:button mt-2 block max-w-full file:mr-4"
        onClick={(event) => {
          if (busy) event.preventDefault();
          // Otherwise the browser would pass over the same file, chosen again once it is mended.
          else event.currentTarget.value = "";
        }}
        onChange={choose}
      />
    </>
  );
}
