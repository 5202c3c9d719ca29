// Pure, and free of Node and the database, so that the editor's preview runs the same code as the PDF.

export * from "./currencies";
export * from "./gaps";
export * from "./layout";
export * from "./make-paper";
export * from "./money";
export * from "./months";
export * from "./parties";
export * from "./regions";
export * from "./rounding";
export * from "./totals";
export * from "./treatments";
export * from "./units";
