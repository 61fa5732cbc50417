/** The little of Tesseract's interface that tesseract.ts uses. */
declare module "tesseract.js-core/*.js" {
  interface ResultIterator {
    Empty(level: number): boolean;
    Next(level: number): boolean;
    IsAtBeginningOf(level: number): boolean;
    GetUTF8Text(level: number): string;
    Confidence(level: number): number;
  }

  interface BaseApi {
    Init(folder: null, language: string, engine: number): number;
    SetPageSegMode(mode: number): void;
    SetVariable(name: string, value: string): boolean;
    SetImageFile(): number;
    Recognize(monitor: null): number;
    GetIterator(): ResultIterator;
  }

  interface Core {
    TessBaseAPI: new () => BaseApi;
    FS: { writeFile(name: string, bytes: Uint8Array): void };
    destroy(object: object): void;
  }

  export default function start(settings: object): Promise<Core>;
}
