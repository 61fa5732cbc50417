import { keepOffline } from "./offline.ts";

const loading = new Map<string, Promise<unknown>>();

/**
 * Runs a script of the site when it is first needed, since a page opened from disk may neither fetch
 * nor import. A word list's script leaves its value on its own element, as `words`.
 */
export function onDemand<Value>(path: string, name = "A part of Parlour"): Promise<Value> {
  const loaded = loading.get(path) ?? runScript(path, name);
  loading.set(path, loaded);
  return loaded as Promise<Value>;
}

function runScript(src: string, name: string): Promise<unknown> {
  const script = Object.assign(document.createElement("script"), { src, words: undefined });
  return new Promise((resolve, reject) => {
    script.onload = () => {
      keepOffline(src);
      resolve(script.words);
    };
    script.onerror = () => {
      loading.delete(src);
      reject(new Error(`${name} could not be loaded. Are you offline?`));
    };
    document.head.append(script);
  }).finally(() => script.remove());
}
