// Pure, like the paper: the editor previews typed values with the code that will store them.
export * from "./apply-terms";
export * from "./fields";
export { formatFigure } from "./figures";
export * from "./input";
export * from "./typed";
export * from "./words";
