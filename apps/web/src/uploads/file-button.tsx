import { type ReactNode, useRef } from "react";

interface Props {
  onFiles(files: File[]): void;
  /** Opens the rear camera in place of the choice of files. */
  isCamera?: boolean;
  className: string;
  children: ReactNode;
}

/** Any file may be chosen: banks give theirs all kinds of ending, and the server names what it cannot read. */
export function FileButton({ onFiles, isCamera, className, children }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className={className} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        {...(isCamera ? { accept: "image/*", capture: "environment" } : { multiple: true })}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </>
  );
}
