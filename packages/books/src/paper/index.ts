// Pure, and free of Node and the database, so that the editor's preview runs the same code as the PDF.
export * from "./money";
export * from "./rounding";
export * from "./totals";
