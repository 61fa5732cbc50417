// PDFKit's published types are a release behind it.
declare namespace PDFKit {
  interface PDFPage {
    fonts: Record<string, unknown>;
  }
}

declare module "pdfkit/output" {
  export function toBytes(document: PDFKit.PDFDocument): Promise<Uint8Array>;
}
