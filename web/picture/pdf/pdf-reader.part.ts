import script from "./pdf.thread.ts?script";

export const PDF_THREAD = script;
